package org.lifeform;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.lifeform.rule.Rule;

class ArchitectureTest {
    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.lifeform");

    @Test
    void packagesDependOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("base")
                .definedBy("org.lifeform", "org.lifeform.internal..")
                .layer("rule")
                .definedBy("org.lifeform.rule..")
                .layer("pattern")
                .definedBy("org.lifeform.pattern..")
                .layer("format")
                .definedBy("org.lifeform.format..")
                .layer("kernel")
                .definedBy("org.lifeform.kernel..")
                .layer("engine")
                .definedBy("org.lifeform.engine..")
                .layer("analysis")
                .definedBy("org.lifeform.analysis..")
                .layer("picture")
                .definedBy("org.lifeform.picture..")
                .layer("game")
                .definedBy("org.lifeform.game..")
                .ensureAllClassesAreContainedInArchitecture()
                .whereLayer("base")
                .mayNotAccessAnyLayer()
                .whereLayer("rule")
                .mayOnlyAccessLayers("base")
                .whereLayer("pattern")
                .mayOnlyAccessLayers("base", "rule")
                .whereLayer("format")
                .mayOnlyAccessLayers("base", "rule", "pattern")
                .whereLayer("kernel")
                .mayOnlyAccessLayers("base", "rule")
                .whereLayer("engine")
                .mayOnlyAccessLayers("base", "rule", "pattern", "kernel")
                .whereLayer("analysis")
                .mayOnlyAccessLayers("base", "rule", "pattern", "format", "engine")
                .whereLayer("picture")
                .mayOnlyAccessLayers("base", "rule", "pattern", "engine")
                .check(LIBRARY);
    }

    @Test
    void noEngineKnowsACellType() {
        noClasses()
                .that()
                .resideInAnyPackage("org.lifeform.engine..", "org.lifeform.kernel..")
                .should()
                .dependOnClassesThat()
                .haveSimpleName("CellType")
                .orShould()
                .accessField(Rule.class, "LIFE")
                .check(LIBRARY);
    }
}

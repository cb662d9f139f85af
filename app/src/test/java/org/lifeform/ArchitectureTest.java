package org.lifeform;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.lifeform.engine.EngineKind;
import org.lifeform.format.Format;
import org.lifeform.format.PatternLoader;
import org.lifeform.format.Patterns;
import org.lifeform.format.TypeFiles;
import org.lifeform.io.AtomicFile;
import org.lifeform.io.InstalledGolly;
import org.lifeform.rule.Rule;
import org.lifeform.rule.RuleSearch;

class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.lifeform");

    /** Each top-level package, and those that it may use besides the {@link #SHARED} ones. */
    private static final String USES = """
        text:
        io:
        internal:
        rule:
        pattern: rule
        format: pattern rule
        kernel: rule
        engine: kernel pattern rule
        analysis: engine pattern rule
        picture: analysis engine pattern rule
        page: format pattern rule
        soup: page picture analysis format engine kernel pattern rule
        search: engine kernel pattern rule
        game: format engine pattern rule
        marking: game analysis format engine pattern rule
        viewer: game picture analysis format engine pattern rule
        script: picture analysis format engine pattern rule
        shell: script format pattern rule
        window: shell search viewer game picture analysis format engine pattern rule
        terminal: viewer game picture engine pattern rule
        cli: page shell search window terminal soup marking game picture analysis format engine kernel pattern rule
        """;

    private static final List<String> SHARED = List.of("text", "io", "internal");

    private static final List<String> API = List.of(
            "text",
            "io",
            "rule",
            "pattern",
            "format",
            "engine",
            "analysis",
            "picture",
            "game",
            "page",
            "soup",
            "script",
            "search");

    private static String topLevel(JavaClass type) {
        return type.getPackageName().replaceFirst("org\\.lifeform\\.?(\\w*).*", "$1");
    }

    @Test
    void packagesUseOnlyThoseBelowThem() {
        Map<String, List<String>> allowed = USES.lines()
                .collect(Collectors.toMap(line -> line.split(":")[0], line -> List.of(line.split("[: ]+"))));
        for (JavaClass type : ALL) {
            if (!topLevel(type).isEmpty()) {
                assertThat(type.getDirectDependenciesFromSelf().stream()
                                .map(use -> use.getTargetClass().getBaseComponentType())
                                .filter(used -> used.getName().startsWith("org.lifeform"))
                                .map(ArchitectureTest::topLevel)
                                .filter(used -> !used.isEmpty() && !SHARED.contains(used))
                                .distinct()
                                .toList())
                        .as(type.getName())
                        .isSubsetOf(allowed.get(topLevel(type)));
            }
        }
    }

    @Test
    void topLevelPackagesFormNoCycle() {
        slices().matching("org.lifeform.(*)..").should().beFreeOfCycles().check(ALL);
    }

    @Test
    void apiPackagesHoldOnlyPublicTypesAndSayWhatTheyAreFor() {
        for (String name : API) {
            classes()
                    .that()
                    .resideInAPackage("org.lifeform." + name)
                    .and()
                    .areTopLevelClasses()
                    .and()
                    .doNotHaveSimpleName("package-info")
                    .should()
                    .bePublic()
                    .check(ALL);
            assertThat(Path.of("../core/src/main/java/org/lifeform", name, "package-info.java"))
                    .exists();
        }
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(ALL.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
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
                .check(ALL);
    }

    @Test
    void oneClassChoosesEngines() throws IOException {
        for (EngineKind kind : EnumSet.complementOf(EnumSet.of(EngineKind.AUTO))) {
            noClasses()
                    .that()
                    .resideOutsideOfPackage("org.lifeform.engine..")
                    // A search checks its finds with the one engine that does not use the circuit.
                    .and()
                    .resideOutsideOfPackage(kind == EngineKind.SIMPLE ? "org.lifeform.search.." : "none")
                    .should()
                    .accessField(EngineKind.class, kind.name())
                    .check(ALL);
        }
        noClasses()
                .that()
                .haveSimpleName("EngineChooser")
                .should()
                .callMethod(System.class, "nanoTime")
                .check(ALL);
        // The source is read, because a class file keeps no trace of the class that a constant came from.
        assertThat(Files.readString(
                        Path.of("../core/src/main/java/org/lifeform/engine/internal/choice/EngineChooser.java")))
                .doesNotContainPattern("engine\\.internal\\.[a-z]+\\.");
    }

    @Test
    void enginesKnowARuleOnlyByItsPlan() {
        noClasses()
                .that()
                .resideInAPackage("org.lifeform.engine..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lifeform.rule.internal..", "..kernel.circuit..", "..kernel.bytecode..")
                .orShould()
                .callMethod(Rule.class, "behaviour")
                .check(ALL);
    }

    @Test
    void onlyTheBytecodePackageKnowsBytecode() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..kernel.bytecode..")
                .and()
                .doNotHaveSimpleName("KernelCompiler")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.objectweb..", "..kernel.bytecode..")
                .check(ALL);
    }

    /** The web module compiles these packages with TeaVM, for a browser that has no files, threads or AWT. */
    @Test
    void theHeartOfTheLibraryIsPortable() {
        DescribedPredicate<JavaClass> heart = resideInAnyPackage(
                        "org.lifeform.rule..",
                        "org.lifeform.pattern..",
                        "org.lifeform.format..",
                        "org.lifeform.kernel..",
                        "org.lifeform.engine..",
                        "org.lifeform.analysis..",
                        "org.lifeform.picture.paint",
                        "org.lifeform.text")
                .and(resideOutsideOfPackages("..kernel.bytecode..", "..format.internal.file.."));
        DescribedPredicate<JavaClass> threads = belongToAnyOf(Thread.class)
                .or(resideInAnyPackage("java.util.concurrent", "java.util.concurrent.locks"))
                .and(not(belongToAnyOf(CancellationException.class, ConcurrentHashMap.class)));
        DescribedPredicate<JavaClass> classGenerationAndAwt =
                resideInAnyPackage("java.lang.invoke", "java.lang.reflect", "org.objectweb..", "java.awt..", "javax..");
        DescribedPredicate<JavaClass> files = belongToAnyOf(
                        File.class,
                        FileInputStream.class,
                        FileOutputStream.class,
                        FileReader.class,
                        FileWriter.class,
                        RandomAccessFile.class)
                .or(resideInAnyPackage(
                        "java.nio.file..",
                        "java.nio.channels..",
                        "java.util.zip",
                        "org.apache.commons.compress..",
                        "..format.internal.file.."))
                .or(belongToAnyOf(AtomicFile.class, InstalledGolly.class));
        noClasses()
                .that(heart)
                .should()
                .dependOnClassesThat(threads.or(classGenerationAndAwt).or(belongToAnyOf(Runtime.class)))
                .check(ALL);
        // Only the entry points that are handed a file's path may reach files. TeaVM leaves out those methods.
        noClasses()
                .that(heart.and(not(belongToAnyOf(
                        PatternLoader.class, Patterns.class, TypeFiles.class, Format.class, RuleSearch.class))))
                .should()
                .dependOnClassesThat(files)
                .check(ALL);
    }
}

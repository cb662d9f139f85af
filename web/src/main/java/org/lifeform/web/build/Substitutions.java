package org.lifeform.web.build;

import java.util.List;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/**
 * Lists the classes that cannot run in a browser. Wherever the library uses a class {@code X} from the list, TeaVM compiles
 * {@code org.lifeform.web.platform.XSubstitute} instead.
 */
public final class Substitutions extends SimpleSubstitutionPolicy {
    private static final List<String> REPLACED = List.of(
            "org.lifeform.internal.platform.JvmPlatform",
            "org.lifeform.kernel.bytecode.BytecodeCompiler",
            "java.security.MessageDigest",
            "java.util.StringJoiner");

    @Override
    public void contribute(SubstitutionSink sink) {
        for (String name : REPLACED) {
            sink.selectClasses(named(name))
                    .replacePackage(name.substring(0, name.lastIndexOf('.')), "org.lifeform.web.platform")
                    .simpleNameSuffix("Substitute");
        }
    }
}

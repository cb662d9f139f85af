package org.lifeform.cli.option;

import org.jspecify.annotations.Nullable;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.text.Numbers;
import picocli.CommandLine.Option;

/** The options that choose how a universe is stepped. */
public final class EngineFlags {
    @Option(
            names = "--engine",
            paramLabel = "NAME",
            description =
                    "auto (the default), simple, dense, tiled, hash, stream, lookup or sums. All give the same cells.")
    private EngineKind engine = EngineKind.AUTO;

    @Option(names = "--threads", paramLabel = "N", description = "The most threads to step with (default: all cores).")
    private @Nullable Integer threads;

    @Option(names = "--memory", paramLabel = "SIZE", description = "The engine's memory budget, such as 500m or 4g.")
    private @Nullable String memory;

    public EngineOptions options() {
        return WrongUsage.ifRefused(() -> {
            EngineOptions options = EngineOptions.defaults().withEngine(engine);
            options = threads == null ? options : options.withThreads(threads);
            return memory == null ? options : options.withMemory(Numbers.memory(memory));
        });
    }
}

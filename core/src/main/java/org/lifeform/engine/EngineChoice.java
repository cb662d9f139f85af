package org.lifeform.engine;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.lifeform.engine.internal.Engine;
import org.lifeform.engine.internal.simple.SimpleEngine;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;

/** Holds a universe's cells in an engine. */
final class EngineChoice {
    private final Engine engine;

    EngineChoice(Pattern pattern, Pattern setting, EngineOptions options) {
        engine = new SimpleEngine(setting.withCells(pattern.cells()), options.memory());
    }

    BigInteger stride(BigInteger most, BooleanSupplier stop) {
        return engine.stride(most, stop);
    }

    PlacedCells view() {
        return engine.view();
    }

    PlacedCells snapshot() {
        return engine.snapshot();
    }

    void set(long x, long y, int state) {
        engine.set(x, y, state);
    }

    EngineKind kind() {
        return EngineKind.SIMPLE;
    }

    String kernel() {
        return engine.kernel();
    }

    int threads() {
        return engine.threads();
    }

    void close() {
        engine.close();
    }
}

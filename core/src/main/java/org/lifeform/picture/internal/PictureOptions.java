package org.lifeform.picture.internal;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Monitor;
import org.lifeform.pattern.Bounds;
import org.lifeform.picture.Colouring;
import org.lifeform.picture.Scale;
import org.lifeform.picture.Theme;

/** The settings of one picture. A setting that is null is chosen to suit the pattern. */
public final class PictureOptions {
    public Theme theme = Theme.LIGHT;
    public Colouring colouring = Colouring.TYPE;
    public @Nullable BigInteger generations;
    public @Nullable Scale scale;
    public @Nullable Boolean grid;
    public @Nullable Bounds view;
    public @Nullable BigInteger step;
    public int framesPerSecond = 10;
    public EngineOptions engine = EngineOptions.defaults();
    public Monitor monitor = () -> false;
}

package org.lifeform.web;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Viewport;
import org.lifeform.picture.Colouring;
import org.lifeform.picture.Theme;
import org.lifeform.picture.paint.GridLines;
import org.lifeform.picture.paint.Palette;
import org.lifeform.picture.paint.View;
import org.lifeform.picture.paint.VisibleCells;
import org.lifeform.viewer.CellExplanation;
import org.lifeform.viewer.CellExplanation.Neighbour;
import org.lifeform.viewer.NeighbourCounts;
import org.lifeform.viewer.Scene;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int32Array;

/** Pans, zooms and paints the view of the pattern that is open in the web page. */
public final class Painter {
    /** A number cannot be read in a cell that is narrower than this many pixels. */
    private static final int LEAST_CELL_WITH_COUNT = 16;

    private static final int CELL_FOR_COUNTS = 24;

    private final Session session;
    private final Bitmaps bitmaps = new Bitmaps();
    private Theme theme = Theme.LIGHT;
    private @Nullable Palette palette;
    private boolean showsCounts;
    private @Nullable Scene painted;

    @JSExport
    public Painter(Session session) {
        this.session = session;
    }

    @JSExport
    public void setDark(boolean dark) {
        theme = dark ? Theme.DARK : Theme.LIGHT;
        palette = null;
    }

    @JSExport
    public void showAges(boolean shown) {
        session.colouring = shown ? Colouring.AGE : Colouring.TYPE;
        if (session.currentIfAny() != null) {
            session.current().simulation.colourBy(session.colouring);
        }
    }

    /** Shows each cell's number of live neighbours, and zooms in if the cells are too small for that. */
    @JSExport
    public void showCounts(boolean shown) {
        showsCounts = shown;
        if (shown && session.current().simulation.camera().scale().cellSize() < LEAST_CELL_WITH_COUNT) {
            session.current().simulation.zoom(camera -> Screenplay.zoomedTo(camera, CELL_FOR_COUNTS));
        }
    }

    @JSExport
    public void pan(int dx, int dy) {
        session.current().simulation.pan(dx, dy);
    }

    @JSExport
    public void zoom(int steps, int x, int y) {
        session.current().simulation.zoom(camera -> camera.zoomedAbout(steps, x, y));
    }

    @JSExport
    public void fit() {
        session.current().simulation.fit(OpenPattern.CELL_FOR_WATCHING);
    }

    /** Returns a picture of the latest scene, or null if that has been painted already. */
    @JSExport
    @SuppressWarnings("ReferenceEquality") // A scene is new if it is another object.
    public @Nullable JSObject paint() {
        OpenPattern game = session.currentIfAny();
        Scene scene = game == null ? null : game.scene();
        if (game == null || scene == null || scene == painted) {
            return null;
        }
        painted = scene;
        Palette colours =
                palette != null && palette.rule() == scene.rule() ? palette : new Palette(scene.rule(), theme);
        palette = colours;
        View view = game.simulation.camera().view();
        return bitmaps.paint(scene.visible(), view, colours, GridLines.EVEN)
                .with("cellSize", view.scale().cellSize())
                .object("labels", game.screenplay.labels(view))
                .object("picked", picked(scene.explanation(), view))
                .object("counts", Int32Array.copyFromJavaArray(counts(game.universe(), scene.visible(), view, colours)))
                .build();
    }

    private static JSObject picked(@Nullable CellExplanation explanation, View view) {
        List<Neighbour> cells = new ArrayList<>();
        if (explanation != null) {
            cells.add(new Neighbour(explanation.x(), explanation.y(), false));
            cells.addAll(explanation.neighbours());
        }
        return Fields.array(
                cells,
                cell -> new Fields()
                        .with("x", view.startX(BigInteger.valueOf(cell.x())))
                        .with("y", view.startY(BigInteger.valueOf(cell.y())))
                        .with("alive", cell.alive())
                        .build());
    }

    /** Returns four numbers for each cell in view: the x and y of its corner, its live neighbours, and its colour. */
    private int[] counts(Universe universe, VisibleCells visible, View view, Palette colours) {
        Viewport cells = visible.frame().viewport();
        if (!showsCounts || view.scale().cellSize() < LEAST_CELL_WITH_COUNT || !cells.equals(view.viewport())) {
            return new int[0];
        }
        IntStream.Builder numbers = IntStream.builder();
        for (NeighbourCounts.Count cell : NeighbourCounts.of(universe, view).cells()) {
            int column = (int) (cell.x() - cells.x().longValue());
            int row = (int) (cell.y() - cells.y().longValue());
            numbers.add(view.startX(BigInteger.valueOf(cell.x()))).add(view.startY(BigInteger.valueOf(cell.y())));
            numbers.add(cell.liveNeighbours()).add(visible.colour(column, row, colours));
        }
        return numbers.build().toArray();
    }
}

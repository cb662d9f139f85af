// Repeats the selection in a grid, with a gap between the copies.
long columns = 8, rows = 6, gap = 4;

var box = selection.occupiedBounds().orElseThrow(() -> new LifeException("select some cells to tile"));
selection = selection.tiled(columns, rows, box.width().longValue() + gap, box.height().longValue() + gap);

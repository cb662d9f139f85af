package org.lifeform.window.canvas;

import java.awt.Cursor;

/** What the left mouse button does on the board. */
public enum Tool {
    DRAW("Draw", "D", Cursor.CROSSHAIR_CURSOR, "Click or drag to draw; start on a live cell to erase."),
    LINE("Line", "shift D", Cursor.CROSSHAIR_CURSOR, "Drag to draw a straight line."),
    ERASE("Erase", "E", Cursor.CROSSHAIR_CURSOR, "Click or drag to erase."),
    SELECT(
            "Select",
            "S",
            Cursor.CROSSHAIR_CURSOR,
            "Drag to select; drag the selection, or use the arrows, to move it."),
    MOVE("Move", "M", Cursor.MOVE_CURSOR, "Drag to move the view."),
    WHY("Why?", "W", Cursor.HAND_CURSOR, "Click a cell to see what becomes of it, and why.");

    public final String label;
    public final String key;
    final int cursor;
    public final String hint;

    Tool(String label, String key, int cursor, String hint) {
        this.label = label;
        this.key = key;
        this.cursor = cursor;
        this.hint = hint;
    }

    /** Tells whether the tool acts on single cells, and so cannot be used when a pixel covers several. */
    public boolean needsCells() {
        return this != SELECT && this != MOVE;
    }
}

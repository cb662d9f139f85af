package org.lifeform.window;

import java.awt.Cursor;

/** What the left mouse button does on the board. */
enum Tool {
    DRAW("Draw", "D", Cursor.CROSSHAIR_CURSOR, "Click or drag to draw; start on a live cell to erase."),
    ERASE("Erase", "E", Cursor.CROSSHAIR_CURSOR, "Click or drag to erase."),
    SELECT(
            "Select",
            "S",
            Cursor.CROSSHAIR_CURSOR,
            "Drag to select, then copy, rotate, flip or fill from the Edit menu."),
    MOVE("Move", "M", Cursor.MOVE_CURSOR, "Drag to move the view."),
    WHY("Why?", "W", Cursor.HAND_CURSOR, "Click a cell to see what becomes of it, and why.");

    final String label;
    final String key;
    final int cursor;
    final String hint;

    Tool(String label, String key, int cursor, String hint) {
        this.label = label;
        this.key = key;
        this.cursor = cursor;
        this.hint = hint;
    }

    /** Tells whether it works on single cells, and so not when a pixel covers several. */
    boolean needsCells() {
        return this != SELECT && this != MOVE;
    }
}

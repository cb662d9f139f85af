package org.lifeform.rule.internal;

/**
 * The order in which a decision {@link Diagram} reads a cell and its neighbours. Each position is written as a key of a
 * numeric keypad: 7 is the north-west neighbour, and 5 is the cell itself.
 */
public enum CellOrder {
    MOORE("589632147"),
    VON_NEUMANN("58624"),
    HEXAGONAL("5863247"),
    ONE_DIMENSIONAL("546"),
    MOORE_TREE("791384625"),
    VON_NEUMANN_TREE("84625");

    private final String keys;

    CellOrder(String keys) {
        this.keys = keys;
    }

    public int size() {
        return keys.length();
    }

    public int dx(int cell) {
        return (keys.charAt(cell) - '1') % 3 - 1;
    }

    public int dy(int cell) {
        return 1 - (keys.charAt(cell) - '1') / 3;
    }

    /** Returns the index, in this order, of the centre cell whose next state is being found. */
    public int centre() {
        return keys.indexOf('5');
    }

    /** Returns the index, in this order, of the cell at (dx, dy) from the centre, or -1 if it is not read. */
    public int indexOf(int dx, int dy) {
        return Math.max(Math.abs(dx), Math.abs(dy)) > 1 ? -1 : keys.indexOf('5' + dx - 3 * dy);
    }
}

package org.lifeform.game;

import org.jspecify.annotations.Nullable;
import org.lifeform.rule.Rule;

/** One cell as it was when it was read from the board. It does not change as the game goes on. */
public final class Cell {
    private final Rule rule;
    private final int state;

    Cell(Rule rule, int state) {
        this.rule = rule;
        this.state = state;
    }

    /** Returns the symbol that shows the cell's type and whether it is alive, such as {@code +} or {@code -}. */
    public char getStateAsText() {
        return rule.symbol(state);
    }

    /** Tells whether the cell is alive. */
    public boolean isAlive() {
        return rule.isAlive(state);
    }

    /** Returns the name of the cell's type, such as {@code Conway}, or the rule's name if it has no cell types. */
    public String getType() {
        return rule.typeName(state);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell that
                && isAlive() == that.isAlive()
                && getStateAsText() == that.getStateAsText()
                && getType().equals(that.getType());
    }

    @Override
    public int hashCode() {
        return getType().hashCode() * 31 + getStateAsText();
    }

    @Override
    public String toString() {
        return (isAlive() ? "live " : "dead ") + getType();
    }
}

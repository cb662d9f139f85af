package org.lifeform.marking.mistake;

/** The mistakes that feedback can name. Each may be made in several ways, which are its {@link Fault}s. */
public enum Mistake {
    EDGES_WRAP("edges that wrap"),
    EDGES_DO_NOT_WRAP("edges that do not wrap"),
    SOME_EDGES_DO_NOT_WRAP("only some edges wrapping"),
    WRAPS_TO_WRONG_PLACE("wrapping to the wrong place"),
    EDGE_CELLS_DEAD("edge cells forced dead"),
    NEGATIVE_INDEX_WRAPS("index -1 wrapping round"),
    CLAMPED_INDICES("clamped indices"),
    EDGE_TEST_OFF_BY_ONE("> for >= at an edge"),
    CELLS_BEYOND_THE_BOARD("cells living beyond the board"),
    UPDATES_IN_PLACE("updating in place"),
    COUNTS_ITSELF("counting the cell itself"),
    ONLY_DIAGONAL_NEIGHBOURS("skipping neighbours with || for &&"),
    NO_DIAGONAL_NEIGHBOURS("leaving out the diagonal neighbours"),
    ROWS_ARE_ONE_LIST("rows that are all the same list"),
    NEVER_STEPS("never changing the board"),
    EVERY_CELL_DIES("every cell dying at once"),
    ROWS_AND_COLUMNS_SWAPPED("rows and columns swapped"),
    WIDTH_AND_HEIGHT_SWAPPED("width and height swapped"),
    COORDINATES_FROM_1("coordinates from 1"),
    ONE_GENERATION_TOO_MANY("one generation too many"),
    ONE_GENERATION_TOO_FEW("one generation too few"),
    PRINTS_EVERY_GENERATION("printing every generation"),
    PRINTS_ONLY_THE_LAST("printing only the last generation"),
    WRONG_SYMBOLS("the wrong symbols"),
    AGES_FROM_1("ages from 1"),
    AGES_NOT_RESET("ages not reset"),
    X_AT_WRONG_AGE("X at the wrong age"),
    AGES_SUMMED("ages summed as neighbours"),
    LIFE1_OUTPUT("life1's output, with no ages"),
    LIFE2_OUTPUT("life2's output, with ages"),
    NO_OVERCROWDING("no overcrowding"),
    COUNTS_OWN_TYPE("counting only one's own type"),
    WRONG_COUNT("a wrong count in the rule"),
    ONLY_8_NEIGHBOURS("Friendly with 8 neighbours"),
    MORPH_DOES_NOT_LAST("a morph that does not last");

    private final String words;

    Mistake(String words) {
        this.words = words;
    }

    /** Tells whether a program with this mistake does not really play Life, and so earns no partial credit. */
    public boolean skipsTheWork() {
        return this == NEVER_STEPS || this == EVERY_CELL_DIES;
    }

    @Override
    public String toString() {
        return words;
    }
}

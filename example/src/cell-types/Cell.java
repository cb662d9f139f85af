/** One cell in one generation. Each type says how it looks and what it becomes. */
public abstract class Cell {
    private final boolean alive;

    Cell(boolean alive) {
        this.alive = alive;
    }

    static Cell create(String type, boolean alive) {
        return switch (type) {
            case "Conway" -> new ConwayCell(alive);
            case "HighLife" -> new HighLifeCell(alive);
            case "Amoeba" -> new AmoebaCell(alive);
            case "Friendly" -> new FriendlyCell(alive);
            case "Morphing" -> new MorphingCell(alive);
            default -> throw new IllegalArgumentException(type);
        };
    }

    boolean isAlive() {
        return alive;
    }

    /** How many rows and columns away its neighbours may be. */
    int reach() {
        return 1;
    }

    /** The cell that takes its place, if it has n live neighbours. */
    abstract Cell next(int n);

    abstract char getStateAsText();
}

public class MorphingCell extends Cell {
    MorphingCell(boolean alive) {
        super(alive);
    }

    @Override
    Cell next(int n) {
        if (isAlive()) {
            return new MorphingCell(n == 4 || n == 5);
        }
        if (n == 2) {
            return new ConwayCell(true);
        }
        return n == 3 ? new AmoebaCell(true) : this;
    }

    @Override
    char getStateAsText() {
        return isAlive() ? '%' : '.';
    }
}

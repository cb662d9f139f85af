public class ConwayCell extends Cell {
    ConwayCell(boolean alive) {
        super(alive);
    }

    @Override
    Cell next(int n) {
        return new ConwayCell(isAlive() ? n == 2 || n == 3 : n == 3);
    }

    @Override
    char getStateAsText() {
        return isAlive() ? '+' : '-';
    }
}

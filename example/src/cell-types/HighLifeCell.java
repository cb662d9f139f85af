public class HighLifeCell extends Cell {
    HighLifeCell(boolean alive) {
        super(alive);
    }

    @Override
    Cell next(int n) {
        return new HighLifeCell(isAlive() ? n == 2 || n == 3 : n == 3 || n == 6);
    }

    @Override
    char getStateAsText() {
        return isAlive() ? '*' : '~';
    }
}

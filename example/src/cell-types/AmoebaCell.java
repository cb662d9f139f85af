public class AmoebaCell extends Cell {
    AmoebaCell(boolean alive) {
        super(alive);
    }

    @Override
    Cell next(int n) {
        return new AmoebaCell(isAlive() ? n == 1 || n == 3 || n == 5 || n == 8 : n == 3 || n == 5 || n == 7);
    }

    @Override
    char getStateAsText() {
        return isAlive() ? '@' : ',';
    }
}

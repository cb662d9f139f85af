public class FriendlyCell extends Cell {
    FriendlyCell(boolean alive) {
        super(alive);
    }

    @Override
    int reach() {
        return 2;
    }

    @Override
    Cell next(int n) {
        return new FriendlyCell(isAlive() ? n == 3 || n == 9 || n == 16 : n == 2 || n == 8 || n == 12 || n == 19);
    }

    @Override
    char getStateAsText() {
        return isAlive() ? '#' : '_';
    }
}

public interface UserInterface {
    /** Shows the current generation. */
    void show(Game game);
}

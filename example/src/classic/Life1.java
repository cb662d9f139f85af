import java.io.FileNotFoundException;

/** Usage: java Life1 FILE WIDTH HEIGHT GENERATIONS */
public class Life1 {
    public static void main(String[] args) throws FileNotFoundException {
        Board.play(args, false);
    }
}

import java.io.FileNotFoundException;

/** Usage: java Life2 FILE WIDTH HEIGHT GENERATIONS */
public class Life2 {
    public static void main(String[] args) throws FileNotFoundException {
        Board.play(args, true);
    }
}

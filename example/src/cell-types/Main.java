import java.io.FileNotFoundException;

/** Usage: java Main FILE --cell TYPE -g GENERATIONS */
public class Main {
    public static void main(String[] args) throws FileNotFoundException {
        new Game(args[0], args[2], new TextInterface()).play(Integer.parseInt(args[4]));
    }
}

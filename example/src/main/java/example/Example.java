package example;

import org.lifeform.engine.Universe;
import org.lifeform.format.Patterns;
import org.lifeform.game.Game;
import org.lifeform.game.UserInterface;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

/** Three uses of the library. */
public final class Example {
    private Example() {}

    public static void main(String[] arguments) {
        playGame();
        stepUniverse();
        defineCellType();
    }

    private static void playGame() {
        Game game = new Game("blinker.init", "Conway", "Text");
        game.play(1);
        System.out.println("Row 0, column 1 is a " + game.getCell(0, 1) + " cell.");
    }

    private static void stepUniverse() {
        Pattern pentomino = Patterns.parse("x = 3, y = 3\nb2o$2o$bo!");
        try (Universe universe = Universe.of(pentomino)) {
            universe.advance(1103);
            System.out.println("The R-pentomino ends with " + universe.population() + " cells.");
        }
    }

    private static void defineCellType() {
        CellType seedling = CellType.named("Seedling")
                .symbols('S', 's')
                .survives(1)
                .born(1)
                .becomes("Conway", 2)
                .build();
        Pattern pair = Pattern.builder(Rule.of(seedling))
                .set(1, 1, 1)
                .set(2, 1, 1)
                .build()
                .withBoard(Board.withDeadEdges(4, 3));
        new Game(pair, UserInterface.named("Text")).play(1);
    }
}

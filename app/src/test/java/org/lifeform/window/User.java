package org.lifeform.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseMotionAdapter;
import java.awt.event.MouseMotionListener;
import java.math.BigInteger;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.lifeform.picture.paint.View;
import org.lifeform.viewer.Eventually;
import org.lifeform.viewer.Futures;
import org.lifeform.viewer.Scene;
import org.lifeform.window.canvas.BoardCanvas;

/** Works the window with real mouse and key events, and looks at what it shows. */
final class User {
    private final Robot robot = new Robot();
    final BoardCanvas canvas = find("the board", BoardCanvas.class, board -> board.painted() != null);

    User() throws AWTException {}

    static <T> T onEventThread(Supplier<T> look) {
        return Futures.await(CompletableFuture.supplyAsync(look, EventQueue::invokeLater));
    }

    private static Stream<Component> within(Component component) {
        Stream<Component> inner = component instanceof Container container
                ? Stream.of(container.getComponents()).flatMap(User::within)
                : Stream.empty();
        return Stream.concat(Stream.of(component), inner);
    }

    static <T extends Component> T find(String what, Class<T> kind, Predicate<T> condition) {
        Supplier<T> look = () -> Stream.of(Window.getWindows())
                .flatMap(User::within)
                .filter(component -> kind.isInstance(component) && component.isShowing())
                .map(kind::cast)
                .filter(condition)
                .findFirst()
                .orElse(null);
        return Eventually.see(what, () -> onEventThread(look), found -> true);
    }

    Scene sees(String what, Predicate<Scene> condition) {
        return Eventually.see(what, () -> onEventThread(canvas::painted), condition);
    }

    void reads(String text) {
        find(text, JTextComponent.class, area -> area.getText().contains(text));
    }

    /** The colour on the screen in the middle of a cell. */
    void seesColour(int x, int y, int colour) {
        Eventually.see("colour " + colour, () -> colourAt(middleOf(x, y)), seen -> seen == colour);
    }

    /** Returns the greatest difference in blue between the middle of a cell and the pixels from there to the next cell. */
    int contrastOfGridLeftOf(int x, int y) {
        Point middle = middleOf(x, y);
        return IntStream.range(middleOf(x - 1, y).x, middle.x)
                .map(column -> Math.abs((colourAt(new Point(column, middle.y)) & 0xff) - (colourAt(middle) & 0xff)))
                .max()
                .orElseThrow();
    }

    private int colourAt(Point point) {
        return robot.getPixelColor(point.x, point.y).getRGB() & 0xffffff;
    }

    private Point middleOf(int x, int y) {
        return onEventThread(() -> {
            View view = canvas.view();
            double density =
                    canvas.getGraphicsConfiguration().getDefaultTransform().getScaleX();
            int half = view.scale().cellSize() / 2;
            Point point = canvas.getLocationOnScreen();
            point.translate((int) ((view.startX(BigInteger.valueOf(x)) + half) / density), (int)
                    ((view.startY(BigInteger.valueOf(y)) + half) / density));
            return point;
        });
    }

    void clicksCell(int x, int y) {
        drags(x, y, x, y);
    }

    void drags(int fromX, int fromY, int toX, int toY) {
        drag(middleOf(fromX, fromY), middleOf(toX, toY));
    }

    void scrollsOver(int x, int y, int notches) {
        Point point = middleOf(x, y);
        robot.mouseMove(point.x, point.y);
        robot.mouseWheel(notches);
    }

    void clicks(String name) {
        AbstractButton button = find(
                name,
                AbstractButton.class,
                each -> name.equals(each.getText()) && each.isEnabled() && !(each instanceof JMenu));
        // A dialog can be wrong about where it is, so the button must see the mouse arrive.
        AtomicReference<Point> felt = new AtomicReference<>();
        MouseMotionListener feeler = new MouseMotionAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                felt.set(event.getLocationOnScreen());
            }
        };
        button.addMouseMotionListener(feeler);
        Point middle =
                Eventually.see("the mouse on " + name, () -> hoverOver(button), point -> point.equals(felt.get()));
        button.removeMouseMotionListener(feeler);
        drag(middle, middle);
    }

    private Point hoverOver(Component component) {
        Point middle = onEventThread(() -> {
            // With no window manager, Java sometimes takes a new dialog to be in the screen's corner until it is moved.
            if (SwingUtilities.getWindowAncestor(component) instanceof Dialog dialog
                    && dialog.getLocationOnScreen().equals(new Point())) {
                dialog.setLocation(100, 100);
            }
            Point point = component.getLocationOnScreen();
            point.translate(component.getWidth() / 2, component.getHeight() / 2);
            return point;
        });
        robot.mouseMove(middle.x - 1, middle.y);
        robot.mouseMove(middle.x, middle.y);
        robot.waitForIdle();
        return middle;
    }

    private void drag(Point from, Point to) {
        robot.mouseMove(from.x, from.y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseMove(to.x, to.y);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    /** Presses keys together on the board. With no window manager, nothing else gives it the keyboard back. */
    void presses(int... keys) {
        find("the board, with no dialog open", BoardCanvas.class, board -> {
            if (Stream.of(Window.getWindows()).anyMatch(window -> window instanceof Dialog && window.isShowing())) {
                return false;
            }
            board.requestFocus();
            return board.isFocusOwner();
        });
        press(keys);
    }

    private void press(int... keys) {
        for (int key : keys) {
            robot.keyPress(key);
        }
        for (int i = keys.length - 1; i >= 0; i--) {
            robot.keyRelease(keys[i]);
        }
    }

    /** Waits for a dialog, and replaces the text that it offers. */
    void answers(String title, String text) {
        Dialog dialog = awaitsDialog(title);
        JTextComponent field = firstField(dialog);
        types(field, text);
        press(KeyEvent.VK_ENTER);
    }

    /** Types over the text in the library's search field. */
    void searches(String text) {
        JTextComponent field = find("the search field", JTextComponent.class, each -> {
            boolean wanted = "Search".equals(each.getAccessibleContext().getAccessibleName());
            if (wanted) {
                each.requestFocus();
            }
            return wanted && each.isFocusOwner();
        });
        types(field, text);
        find("a pattern found", JList.class, list -> list.getModel().getSize() > 0);
    }

    private void types(JTextComponent field, String text) {
        press(KeyEvent.VK_CONTROL, KeyEvent.VK_A);
        text.chars().forEach(c -> press(KeyEvent.getExtendedKeyCodeForChar(c)));
        Eventually.see("the typed text", () -> onEventThread(field::getText), text::equals);
    }

    void findsEmptyField(String title) {
        Dialog dialog = awaitsDialog(title);
        JTextComponent field = firstField(dialog);
        robot.waitForIdle();
        String typed = onEventThread(field::getText);
        assertThat(typed).isEmpty();
    }

    /** Drags from the middle of a component to its left edge. */
    void dragsAlong(String name) {
        JComponent strip = find(
                name,
                JComponent.class,
                each -> each.getAccessibleContext() != null
                        && name.equals(each.getAccessibleContext().getAccessibleName()));
        Point middle = hoverOver(strip);
        drag(middle, new Point(middle.x - strip.getWidth() / 2, middle.y));
    }

    /** Waits for a dialog, and clicks the button that Enter would press. */
    void takesDefault(String title) {
        JDialog dialog = (JDialog) awaitsDialog(title);
        clicks(onEventThread(() -> dialog.getRootPane().getDefaultButton().getText()));
    }

    Dialog awaitsDialog(String title) {
        return find(title, Dialog.class, dialog -> dialog.getTitle().startsWith(title));
    }

    /** Gives the keyboard to a dialog's first field. */
    private static JTextComponent firstField(Dialog dialog) {
        JTextComponent field = find(
                "a field of " + dialog.getTitle(),
                JTextComponent.class,
                each -> each.isEditable() && SwingUtilities.getWindowAncestor(each) == dialog);
        return find("the keyboard in that field", JTextComponent.class, each -> {
            field.requestFocus();
            return each == field && field.isFocusOwner();
        });
    }
}

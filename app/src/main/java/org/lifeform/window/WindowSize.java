package org.lifeform.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Rectangle;
import javax.swing.JFrame;

/** Sets the window's size, switches it to and from full screen, and saves its size for the next run. */
public final class WindowSize {
    private static final Dimension USUAL = new Dimension(1200, 780);
    private static final Dimension LEAST = new Dimension(640, 440);

    private final JFrame frame;
    private final Appearance appearance;

    /** The window's position and size when it was last neither maximised nor full screen. */
    private Rectangle bounds;

    private boolean maximised;

    WindowSize(JFrame frame, Appearance appearance) {
        this.frame = frame;
        this.appearance = appearance;
        frame.setMinimumSize(LEAST);
        appearance.restoreSize(frame, UIScale.scale(USUAL));
        bounds = frame.getBounds();
    }

    public boolean isFullScreen() {
        return frame.isUndecorated();
    }

    /**
     * Full screen is a window with no border that covers the screen. Java's exclusive full-screen mode is not used, because
     * dialogs do not work reliably in it. A frame has to be disposed of before its border can be changed.
     */
    public void toggleFullScreen() {
        Rectangle screen = frame.getGraphicsConfiguration().getBounds();
        boolean entering = !isFullScreen();
        note();
        frame.dispose();
        frame.setUndecorated(entering);
        frame.setExtendedState(!entering && maximised ? JFrame.MAXIMIZED_BOTH : JFrame.NORMAL);
        frame.setBounds(entering ? screen : bounds);
        frame.setVisible(true);
    }

    void remember() {
        note();
        appearance.rememberSize(bounds, maximised);
    }

    private void note() {
        if (!isFullScreen()) {
            maximised = frame.getExtendedState() == JFrame.MAXIMIZED_BOTH;
            bounds = maximised ? bounds : frame.getBounds();
        }
    }
}

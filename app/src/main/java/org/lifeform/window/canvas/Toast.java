package org.lifeform.window.canvas;

import javax.swing.Timer;

/** A notice that lies over the board for a few seconds. */
public final class Toast {
    private static final int MILLIS = 7000;

    private final Timer timer = new Timer(MILLIS, event -> clear());
    private Runnable changed = () -> {};
    private String text = "";

    public void onChange(Runnable listener) {
        changed = listener;
    }

    String text() {
        return text;
    }

    public void tell(String notice) {
        text = notice;
        timer.restart();
        changed.run();
    }

    public void clear() {
        text = "";
        timer.stop();
        changed.run();
    }
}

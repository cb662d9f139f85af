package org.lifeform.window;

import javax.swing.Timer;

/** A notice that lies over the board for a few seconds. */
final class Toast {
    private static final int MILLIS = 7000;

    private final Timer timer = new Timer(MILLIS, event -> clear());
    private Runnable changed = () -> {};
    private String text = "";

    void onChange(Runnable listener) {
        changed = listener;
    }

    String text() {
        return text;
    }

    void tell(String notice) {
        text = notice;
        timer.restart();
        changed.run();
    }

    void clear() {
        text = "";
        timer.stop();
        changed.run();
    }
}

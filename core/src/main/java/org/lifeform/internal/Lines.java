package org.lifeform.internal;

import java.util.List;

/** Splits text into lines. */
public final class Lines {
    private Lines() {}

    /** Splits text at each LF, CR LF or lone CR. CR CR LF, which is left when a Windows file is converted twice, is one line end too. */
    public static List<String> of(String text) {
        return List.of(text.replace("\r\r\n", "\n")
                .replace("\r\n", "\n")
                .replace('\r', '\n')
                .split("\n", -1));
    }
}

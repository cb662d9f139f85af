package org.lifeform.marking.report;

import org.apache.commons.text.StringEscapeUtils;

/** What the class page and the handout share. */
public final class Html {
    /** The start of a page. It forbids scripts and downloads, in case a student's text were ever taken for HTML. */
    public static final String HEAD = """
        <!DOCTYPE html>
        <html lang="en">
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        """;

    private Html() {}

    public static String escape(String text) {
        return StringEscapeUtils.ESCAPE_XML10.translate(text);
    }
}

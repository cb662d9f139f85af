package org.lifeform.marking.report;

import org.apache.commons.text.StringEscapeUtils;

/** The HTML helpers that the page of a class's marks and the students' handout share. */
public final class Html {
    /** The start of an HTML page. It forbids scripts and downloads, in case a student's text is ever left unescaped. */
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

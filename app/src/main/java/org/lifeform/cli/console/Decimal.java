package org.lifeform.cli.console;

/** A count from 0 up, printed with a point before its last digits. Java 25 takes 20 ms to set up BigDecimal. */
public record Decimal(long count, int places) {
    @Override
    public String toString() {
        String digits = Long.toString(count);
        StringBuilder text = new StringBuilder("0".repeat(Math.max(0, places + 1 - digits.length()))).append(digits);
        return text.insert(text.length() - places, '.').toString();
    }
}

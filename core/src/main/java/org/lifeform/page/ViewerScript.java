package org.lifeform.page;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the commands for the program LifeViewer, which are written between {@code [[} and {@code ]]} in a pattern's
 * comments. Only the commonest commands are understood, and the others are ignored. A later command overrides an
 * earlier one.
 *
 * @hidden
 */
public final class ViewerScript {
    /** The LifeViewer commands that are followed by one number. */
    private static final Set<String> SETTINGS = Set.of("STOP", "LOOP", "GPS", "STEP", "ZOOM", "X", "Y");

    /**
     * The commands for speed and camera. Those after a waypoint or a point of interest describe a later view than the
     * opening one, and are ignored.
     */
    private static final Set<String> OF_A_VIEW = Set.of("GPS", "STEP", "ZOOM", "X", "Y");

    private static final int LONGEST_NUMBER = 40;

    /** Text to show at a place, which is counted in cells from the pattern's top-left corner. */
    public record Label(double x, double y, String text) {}

    private final Map<String, String> settings = new HashMap<>();
    private final List<Label> labels = new ArrayList<>();
    private @Nullable Boolean autostart;

    private ViewerScript() {}

    /** Reads the commands in a pattern's comments, followed by those in {@code more}, which need no brackets. */
    public static ViewerScript of(List<String> comments, String more) {
        ViewerScript script = new ViewerScript();
        script.read(words(String.join(" ", comments)));
        script.read(words("[[ " + more));
        return script;
    }

    /** Returns the comments without the commands, leaving out each line that holds nothing else. */
    public static List<String> withoutCommands(List<String> comments) {
        List<String> lines = new ArrayList<>();
        boolean inside = false;
        for (String comment : comments) {
            List<String> prose = new ArrayList<>();
            for (String word : comment.split(" ", -1)) {
                inside |= word.equals("[[");
                if (!inside) {
                    prose.add(word);
                }
                inside &= !word.equals("]]");
            }
            lines.add(String.join(" ", prose).strip());
        }
        return lines.stream().filter(line -> !line.isEmpty()).toList();
    }

    /** Returns the words between [[ and ]]. A quoted text is one word, which keeps its opening quote. */
    private static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        boolean inside = false;
        for (int start = 0; start < text.length(); ) {
            boolean quoted = inside && text.charAt(start) == '"';
            int end = quoted ? start + 1 : start;
            while (end < text.length() && (quoted ? text.charAt(end) != '"' : text.charAt(end) > ' ')) {
                end += quoted && text.startsWith("\\\"", end) ? 2 : 1;
            }
            String word = text.substring(start, end);
            if (word.equals("[[") || word.equals("]]")) {
                inside = word.equals("[[");
            } else if (inside && !word.isEmpty()) {
                words.add(word);
            }
            start = end + 1;
        }
        return words;
    }

    private void read(List<String> words) {
        boolean inFirstView = true;
        for (int at = 0; at < words.size(); at++) {
            String command = words.get(at).equals("Z") ? "ZOOM" : words.get(at);
            String next = at + 1 < words.size() ? words.get(at + 1) : "";
            if (command.equals("AUTOSTART")) {
                autostart = !next.equals("OFF");
            } else if (command.equals("LABEL") && at + 4 < words.size()) {
                readLabel(words.subList(at + 1, words.size()));
            } else if (command.equals("POI") || (command.equals("T") && !next.equals("0"))) {
                inFirstView = false;
            } else if (SETTINGS.contains(command) && (inFirstView || !OF_A_VIEW.contains(command))) {
                if (isNumber(next)) {
                    settings.put(command, next);
                } else if (next.equals("OFF")) {
                    settings.remove(command);
                }
            }
        }
    }

    /** Reads a label's arguments, {@code X Y ZOOM [FIXED] "text"}, and ignores its zoom. */
    private void readLabel(List<String> words) {
        String text = words.get(words.get(3).equals("FIXED") && words.size() > 4 ? 4 : 3);
        if (isNumber(words.get(0)) && isNumber(words.get(1)) && text.startsWith("\"")) {
            labels.add(new Label(
                    valueOf(words.get(0)),
                    valueOf(words.get(1)),
                    text.substring(1).replace("\\n", "\n").replace("\\\"", "\"")));
        }
    }

    private static boolean isNumber(String word) {
        return word.length() <= LONGEST_NUMBER && word.matches("-?[0-9]*\\.?[0-9]+(/[1-9][0-9]*)?");
    }

    private static double valueOf(String number) {
        String[] parts = number.split("/", -1);
        return Double.parseDouble(parts[0]) / (parts.length > 1 ? Double.parseDouble(parts[1]) : 1);
    }

    /** Returns true if the script says to start playing at once, false if it says not to, and null if it is silent. */
    public @Nullable Boolean autostart() {
        return autostart;
    }

    /** Returns the number that follows a command. */
    public Optional<Double> number(String command) {
        return Optional.ofNullable(settings.get(command)).map(ViewerScript::valueOf);
    }

    /** Returns the number that follows a command, if it is a whole number from 1 up. */
    public Optional<BigInteger> count(String command) {
        return Optional.ofNullable(settings.get(command))
                .filter(number -> number.matches("0*[1-9][0-9]*"))
                .map(BigInteger::new);
    }

    /** Returns the pixels along a cell's side. In a script, {@code ZOOM -4} means a quarter of a pixel. */
    public Optional<Double> zoom() {
        return number("ZOOM").filter(zoom -> zoom != 0).map(zoom -> zoom < 0 ? -1 / zoom : zoom);
    }

    public List<Label> labels() {
        return labels;
    }
}

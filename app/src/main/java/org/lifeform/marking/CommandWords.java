package org.lifeform.marking;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The words of the teacher's build and run commands, sorted by what they are for. The shell's syntax is followed only
 * far enough to tell which tools and files the commands need.
 *
 * @param tools the programs that are called by name, such as {@code javac}
 * @param files the other words that may name a file, such as {@code life.py}, {@code *.java} or {@code ./life}
 * @param folders the words that name a folder to work or search in, as in {@code cd src}
 */
public record CommandWords(List<String> tools, List<String> files, List<String> folders) {
    private static final Pattern TOKEN =
            Pattern.compile("\"[^\"]*\"|'[^']*'|\\d?[<>]+&?|[;&|(\n`]+|[^\\s;&|()<>`\"']+");

    /** The shell words, such as "if" and "exec", that are followed by the name of a program. */
    private static final Set<String> PREFIXES =
            Set.of("if", "then", "else", "elif", "do", "while", "!", "{", "exec", "env", "time");

    /** Commands that sh or cmd carries out itself, and that are therefore not on the PATH. */
    private static final Set<String> BUILT_IN = Set.of(
            "[", "}", ".", ":", "call", "case", "cd", "command", "copy", "del", "done", "echo", "esac", "eval", "exit",
            "export", "fi", "for", "mkdir", "read", "set", "source", "type", "ulimit");

    private static final Set<String> BEFORE_FOLDER =
            Set.of("cd", "find", "-C", "-cp", "-classpath", "--class-path", "-sourcepath");
    private static final Set<String> BEFORE_OUTPUT = Set.of("-o", "-d", ">", "mkdir");

    public static CommandWords of(String... commands) {
        CommandWords words = new CommandWords(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        List<String> outputs = new ArrayList<>();
        boolean expectsProgram = true;
        String previous = "";
        for (MatchResult found :
                TOKEN.matcher(String.join("\n", commands)).results().toList()) {
            String token = found.group();
            String word = token.replaceAll("^[\"']|[\"']$", "");
            String path = word.replace('\\', '/').replaceFirst("^\\./", "");
            if (token.matches("[;&|(\n`]+")
                    || (expectsProgram && (PREFIXES.contains(word) || word.matches("\\w+=.*")))) {
                expectsProgram = true;
            } else {
                if (BEFORE_OUTPUT.contains(previous)) {
                    outputs.add(path);
                } else if (expectsProgram && word.matches("[\\w.+-]+") && !BUILT_IN.contains(word)) {
                    words.tools.add(word);
                } else if (BEFORE_FOLDER.contains(previous)) {
                    words.folders.addAll(List.of(path.split("[:;]")));
                } else if (path.matches("[\\p{L}\\w~/*][\\p{L}\\w./*+ -]*") && !BUILT_IN.contains(word)) {
                    words.files.add(path);
                }
                expectsProgram = false;
            }
            previous = token;
        }
        // Files that the commands create are taken off the lists, since a student does not hand those in.
        List.of(words.tools, words.files, words.folders).forEach(list -> list.removeAll(outputs));
        words.folders.removeIf(folder -> !folder.matches("[\\p{L}\\w~/][\\p{L}\\w./+ -]*"));
        return words;
    }
}

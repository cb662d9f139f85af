package org.lifeform.shell;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.EvalException;
import jdk.jshell.ExpressionSnippet;
import jdk.jshell.JShell;
import jdk.jshell.JShellException;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis.Completeness;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;
import jdk.jshell.UnresolvedReferenceException;
import jdk.jshell.VarSnippet;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.LifeException;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/**
 * Runs a user's script in this Java process, one statement at a time, and stops at the first that fails. JShell's word
 * for a statement or a declaration is "snippet".
 */
public final class ScriptRunner {
    /** Matches a line that continues the statement above it, such as one that starts with a dot or with "else". */
    private static final String CONTINUATION = "\\s*([.+?:&|{]|(else|catch|finally)\\b).*";

    private final Script script;
    private final JShell shell;

    /** Maps each statement's name in stack traces, such as "#12", to the line of the script on which it starts. */
    private final Map<String, Integer> firstLines = new HashMap<>();

    /** The name of the JShell variable that holds the script's result so far. */
    private String result = "selection";

    private ScriptRunner(Script script, JShell shell) {
        this.script = script;
        this.shell = shell;
    }

    /**
     * Returns the value of the script's last statement if that is a pattern, and otherwise that of its variable
     * {@code selection}. If a statement fails, the {@link LifeException} names its line.
     */
    public static Pattern run(Script script, Pattern selection) {
        try (JShell shell = JShell.builder().executionEngine("local").build()) {
            shell.addToClasspath(ShellSetup.classPath());
            ShellSetup.lines(selection).forEach(shell::eval);
            return new ScriptRunner(script, shell).run();
        }
    }

    private Pattern run() {
        List<String> lines = script.text()
                .lines()
                .takeWhile(line -> !line.strip().equals("/exit"))
                .toList();
        String waiting = "";
        for (int line = 1; line <= lines.size(); line++) {
            waiting += lines.get(line - 1) + "\n";
            if (line == lines.size() || !lines.get(line).matches(CONTINUATION)) {
                waiting = runComplete(waiting, line + 1);
            }
        }
        if (!waiting.isEmpty()) {
            throw failure(
                    lines.size() + 1 - lineEnds(waiting), "this statement is not finished by the end of the script");
        }
        evaluate(
                ShellSetup.class.getName() + ".pass(Objects.requireNonNull(" + result + ", \"the result is null\"));",
                lines.size());
        return ShellSetup.passed();
    }

    /** Runs the complete statements in a text, and returns the unfinished rest. {@code nextLine} follows the text. */
    private String runComplete(String text, int nextLine) {
        String rest = text;
        while (true) {
            CompletionInfo first = shell.sourceCodeAnalysis().analyzeCompletion(rest);
            if (first.completeness() == Completeness.EMPTY) {
                return "";
            }
            if (!first.completeness().isComplete()) {
                return rest;
            }
            evaluate(first.source(), nextLine - lineEnds(rest));
            rest = first.remaining();
        }
    }

    private void evaluate(String source, int line) {
        for (SnippetEvent event : shell.eval(source)) {
            Snippet snippet = event.snippet();
            firstLines.putIfAbsent("#" + snippet.id(), line);
            if (event.status() == Snippet.Status.REJECTED && event.causeSnippet() == null) {
                Diag error = shell.diagnostics(snippet)
                        .filter(Diag::isError)
                        .findFirst()
                        .orElseThrow();
                throw failure(
                        line + lineEnds(StringUtils.left(snippet.source(), (int) error.getStartPosition())),
                        error.getMessage(Locale.ROOT)
                                .replaceAll("\\s*location: class\\s*$", "")
                                .replaceAll("\\R\\s*", "; "));
            }
            if (snippet instanceof VarSnippet variable && event.status() == Snippet.Status.RECOVERABLE_NOT_DEFINED) {
                throw failure(line, "cannot find " + unresolved(variable));
            }
            if (event.exception() != null) {
                throw failure(lineOf(event.exception(), line), describe(event.exception()));
            }
            if (event.causeSnippet() == null) {
                result = variableOfPattern(snippet);
            }
        }
    }

    private static String variableOfPattern(Snippet snippet) {
        List<String> names = List.of(Pattern.class.getName(), Pattern.class.getSimpleName());
        if (snippet instanceof VarSnippet variable && names.contains(variable.typeName())) {
            return variable.name();
        }
        return snippet instanceof ExpressionSnippet value && names.contains(value.typeName())
                ? value.name()
                : "selection";
    }

    /** Returns the line of the script at which an exception was thrown, which may be inside a loop or a method. */
    private int lineOf(JShellException thrown, int statement) {
        for (StackTraceElement call : thrown.getStackTrace()) {
            Integer first = firstLines.get(call.getFileName());
            if (first != null && call.getLineNumber() > 0) {
                return first + call.getLineNumber() - 1;
            }
        }
        return statement;
    }

    private String describe(JShellException thrown) {
        if (thrown instanceof UnresolvedReferenceException missing) {
            return "cannot find " + unresolved(missing.getSnippet());
        }
        String kind = ((EvalException) thrown).getExceptionClassName();
        String message = Objects.requireNonNullElse(thrown.getMessage(), "");
        return kind.equals(LifeException.class.getName()) ? message : message.isEmpty() ? kind : kind + ": " + message;
    }

    private String unresolved(DeclarationSnippet declaration) {
        return Figures.series(shell.unresolvedDependencies(declaration).toList(), "or");
    }

    private static int lineEnds(String text) {
        return StringUtils.countMatches(text, '\n');
    }

    private LifeException failure(int line, String cause) {
        return new LifeException(SafeText.line(script.name() + ", line " + line + ": " + cause));
    }
}

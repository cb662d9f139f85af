package org.lifeform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.Stream;

/** Runs the command line in this process. An argument may be anything, such as a Path or an array of arguments. */
public final class Cli {
    private Cli() {}

    public record Result(int status, String out, String err) {
        public JsonObject json() {
            return JsonParser.parseString(out).getAsJsonObject();
        }
    }

    /** Sums up a row of {@code life mark --json}: its verdicts other than "right", sorted, and then its mistakes. */
    static String outcomeOf(JsonObject student) {
        List<String> verdicts = student.getAsJsonArray("outputs").asList().stream()
                .map(output -> output.getAsJsonObject().get("verdict").getAsString())
                .filter(verdict -> !verdict.equals("right"))
                .distinct()
                .sorted()
                .toList();
        return verdicts + student.get("mistakes").toString().replace("\"", "");
    }

    private static Stream<Object> words(Object argument) {
        return argument instanceof Object[] several ? Stream.of(several).flatMap(Cli::words) : Stream.of(argument);
    }

    public static Result run(Object... arguments) {
        return runWithInput(new byte[0], arguments);
    }

    public static Result runWithInput(String input, Object... arguments) {
        return runWithInput(input.getBytes(UTF_8), arguments);
    }

    public static synchronized Result runWithInput(byte[] input, Object... arguments) {
        InputStream realIn = System.in;
        PrintStream realOut = System.out;
        PrintStream realErr = System.err;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(out, true, UTF_8));
        System.setErr(new PrintStream(err, true, UTF_8));
        try {
            int status = Main.run(words(arguments).map(String::valueOf).toArray(String[]::new));
            return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
        } finally {
            System.setIn(realIn);
            System.setOut(realOut);
            System.setErr(realErr);
        }
    }
}

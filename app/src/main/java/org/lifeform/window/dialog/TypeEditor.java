package org.lifeform.window.dialog;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import javax.swing.Timer;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.LifeException;
import org.lifeform.engine.Universe;
import org.lifeform.format.TypeFiles;
import org.lifeform.io.AtomicFile;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.Scale;
import org.lifeform.picture.paint.View;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.TypeInWords;
import org.lifeform.text.SafeText;
import org.lifeform.viewer.Wording;
import org.lifeform.window.Background;
import org.lifeform.window.Widgets;
import org.lifeform.window.Workbench;
import org.lifeform.window.library.Preview;

/** A form for a cell type, beside a soup that runs under it as it is typed. */
final class TypeEditor {
    private static final String USE = "Use";
    private static final String SAVE = "Save and Use…";
    private static final int SOUP_SIDE = 40;
    private static final int SOUP_CELL = 6;
    private static final int SOUP_FRAMES = 60;

    private final Workbench bench;
    private final JTextField name = new JTextField(14);
    private final JTextField survives = new JTextField();
    private final JTextField born = new JTextField();
    private final JTextField becomes = new JTextField();
    private final JTextField symbols = new JTextField();
    private final JTextField colour = new JTextField();
    private final JSpinner range = new JSpinner(new SpinnerNumberModel(1, 1, null, 1));
    private final JComboBox<String> shape = new JComboBox<>(Stream.of(Neighbourhood.Shape.values())
            .map(each -> each.name().toLowerCase(Locale.ROOT))
            .toArray(String[]::new));
    private final JTextArea words = Widgets.paragraph("");
    private final JLabel soup = new JLabel();
    private final Deque<Preview> frames = new ArrayDeque<>();
    private long edition;

    TypeEditor(Workbench bench, CellType model) {
        this.bench = bench;
        boolean isBuiltIn = CellType.builtIn().contains(model);
        Map<String, List<Integer>> births = new LinkedHashMap<>(model.birthsByType());
        name.setText(isBuiltIn ? "My" + model.name() : model.name());
        symbols.setText(isBuiltIn ? "Oo" : "" + model.liveSymbol() + model.deadSymbol());
        survives.setText(spelt(model.survives()));
        born.setText(spelt(Objects.requireNonNullElse(births.remove(model.name()), List.of())));
        becomes.setText(births.entrySet().stream()
                .map(birth -> birth.getKey() + ": " + spelt(birth.getValue()))
                .collect(Collectors.joining("; ")));
        model.colour().ifPresent(rgb -> colour.setText(String.format(Locale.ROOT, "#%06x", rgb)));
        range.setValue(model.neighbourhood().range());
        shape.setSelectedIndex(List.of(Neighbourhood.Shape.values())
                .indexOf(model.neighbourhood().shape()));
        becomes.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Amoeba: 4 5; HighLife: 6");
        colour.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "#e69f00");
        Stream.of(name, survives, born, becomes, symbols, colour)
                .forEach(field -> Widgets.onTyping(field, this::preview));
        range.addChangeListener(event -> preview());
        shape.addActionListener(event -> preview());
    }

    private static String spelt(List<Integer> counts) {
        return counts.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    void open(Consumer<Rule> use) {
        Timer player = new Timer(100, event -> {
            if (!frames.isEmpty()) {
                soup.setIcon(frames.peek());
                frames.add(frames.pop());
            }
        });
        JPanel form = form();
        player.start();
        preview();
        for (boolean done = false; !done; ) {
            String answer = bench.questions().choose("Cell Type", form, name, SAVE, USE, Questions.CANCEL);
            try {
                done = !(answer.equals(USE) || answer.equals(SAVE)) || adopt(answer.equals(SAVE), use);
            } catch (LifeException refusal) {
                bench.questions().tell("Cannot Use the Type", Wording.sentence(refusal));
            }
        }
        player.stop();
    }

    private JPanel form() {
        JPanel fields = new JPanel(new GridLayout(0, 2, 8, 5));
        List<String> labels = List.of(
                "Name",
                "Stays alive with",
                "Is born with",
                "Is born as another type with",
                "Neighbours reach",
                "Neighbours' shape",
                "Live and dead symbols",
                "Colour");
        List<JComponent> inputs = List.of(name, survives, born, becomes, range, shape, symbols, colour);
        for (int row = 0; row < labels.size(); row++) {
            fields.add(new JLabel(labels.get(row)));
            fields.add(inputs.get(row)).getAccessibleContext().setAccessibleName(labels.get(row));
        }
        words.setRows(4);
        soup.setPreferredSize(UIScale.scale(new Dimension(SOUP_SIDE * SOUP_CELL, SOUP_SIDE * SOUP_CELL)));
        JPanel form = new JPanel(new BorderLayout(14, 10));
        form.add(fields, BorderLayout.CENTER);
        form.add(soup, BorderLayout.EAST);
        form.add(Widgets.padded(new JScrollPane(words), 0, 0), BorderLayout.SOUTH);
        return form;
    }

    /** The rule of a board that starts as the type in the form. */
    private Rule rule() {
        if (symbols.getText().length() != 2) {
            throw new LifeException("give two symbols: one for a live cell, and one for a dead one");
        }
        CellType.Builder type = CellType.named(name.getText().strip())
                .symbols(symbols.getText().charAt(0), symbols.getText().charAt(1))
                .neighbourhood(
                        Neighbourhood.of(List.of(Neighbourhood.Shape.values()).get(shape.getSelectedIndex()), (Integer)
                                range.getValue()))
                .survives(counts(survives.getText()))
                .born(counts(born.getText()));
        for (String birth : StringUtils.split(becomes.getText().strip(), ';')) {
            if (!birth.contains(":")) {
                throw new LifeException("name the other type, and after a colon its counts, as in Amoeba: 4 5");
            }
            type.becomes(
                    StringUtils.substringBefore(birth, ":").strip(), counts(StringUtils.substringAfter(birth, ":")));
        }
        String rgb = colour.getText().strip();
        if (!rgb.matches("(#\\p{XDigit}{6})?")) {
            throw new LifeException("a colour is written like #e69f00");
        }
        CellType built = (rgb.isEmpty() ? type : type.colour(Integer.decode(rgb))).build();
        return Rule.of(
                built,
                bench.types().stream()
                        .filter(other -> !other.name().equalsIgnoreCase(built.name()))
                        .toList());
    }

    private static int[] counts(String text) {
        if (!text.matches("[\\d\\s,]*") || text.matches(".*\\d{8}.*")) {
            throw new LifeException("counts of live neighbours are written like 2 3, not " + SafeText.quote(text));
        }
        return Stream.of(StringUtils.split(text, " ,\t"))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    private void preview() {
        long asked = ++edition;
        try {
            Rule rule = rule();
            words.setText(String.join(" ", TypeInWords.sentences(rule.types().get(0))));
            Background.run(
                    () -> run(rule),
                    run -> {
                        if (asked == edition) {
                            frames.clear();
                            frames.addAll(run);
                        }
                    },
                    words::setText);
        } catch (LifeException mistake) {
            words.setText(Wording.sentence(mistake));
        }
    }

    private List<Preview> run(Rule rule) {
        List<Preview> run = new ArrayList<>();
        try (Universe universe = Universe.of(Pattern.random(rule, Board.wrapped(SOUP_SIDE, SOUP_SIDE), 0.3, 1))) {
            for (int frame = 0; frame < SOUP_FRAMES; frame++) {
                View view = new View(
                        BigInteger.ZERO,
                        BigInteger.ZERO,
                        SOUP_SIDE * SOUP_CELL,
                        SOUP_SIDE * SOUP_CELL,
                        new Scale(SOUP_CELL, 0));
                run.add(new Preview(universe.snapshot(), view, bench.appearance()));
                universe.advance(1);
            }
        }
        return run;
    }

    /** A saved file also holds those of the user's types that this one becomes, so that it can be read alone. */
    private boolean adopt(boolean save, Consumer<Rule> use) {
        Rule rule = rule();
        CellType type = rule.types().get(0);
        if (save) {
            Optional<Path> file = bench.questions().fileToWrite("Save the Cell Type", type.name() + ".toml");
            if (file.isEmpty()) {
                return false;
            }
            String toml = rule.types().stream()
                    .filter(each -> !CellType.builtIn().contains(each))
                    .map(TypeFiles::toToml)
                    .collect(Collectors.joining("\n"));
            AtomicFile.write(file.get(), out -> out.write(toml.getBytes(StandardCharsets.UTF_8)));
            bench.toast()
                    .tell("Saved " + type.name() + " as "
                            + SafeText.line(file.get().toString()));
        }
        bench.types().removeIf(other -> other.name().equalsIgnoreCase(type.name()));
        bench.types().add(type);
        use.accept(rule);
        return true;
    }
}

package org.lifeform.window.dialog;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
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
import org.lifeform.LifeException;
import org.lifeform.engine.Universe;
import org.lifeform.io.AtomicFile;
import org.lifeform.picture.Scale;
import org.lifeform.picture.paint.View;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.TypeInWords;
import org.lifeform.text.SafeText;
import org.lifeform.viewer.TypeForm;
import org.lifeform.viewer.Wording;
import org.lifeform.window.Background;
import org.lifeform.window.Widgets;
import org.lifeform.window.Workbench;
import org.lifeform.window.library.Preview;
import org.lifeform.window.library.SearchDialog;

/** The dialog for editing a cell type. Beside the fields, a random pattern runs as a live preview of the type. */
final class TypeEditor {
    private static final String USE = "Use";
    private static final String SAVE = "Save and Use…";
    private static final int SOUP_CELL = 6;
    private static final int SOUP_PIXELS = TypeForm.SOUP_SIDE * SOUP_CELL;
    private static final int SOUP_FRAMES = 60;

    private final Workbench bench;
    private final JTextField name = new JTextField(14);
    private final JTextField survives = new JTextField();
    private final JTextField born = new JTextField();
    private final JTextField becomes = new JTextField();
    private final JTextField symbols = new JTextField();
    private final JTextField colour = new JTextField();
    private final JSpinner range = new JSpinner(new SpinnerNumberModel(1, 1, null, 1));
    private final JComboBox<String> shape = new JComboBox<>(TypeForm.SHAPES.toArray(String[]::new));
    private final JTextArea words = Widgets.paragraph("");
    private final JLabel soup = new JLabel();
    private final Deque<Preview> frames = new ArrayDeque<>();
    private long edition;

    TypeEditor(Workbench bench, CellType model) {
        this.bench = bench;
        TypeForm start = TypeForm.of(model);
        name.setText(start.name());
        symbols.setText(start.symbols());
        survives.setText(start.survives());
        born.setText(start.born());
        becomes.setText(start.becomes());
        colour.setText(start.colour());
        range.setValue(model.neighbourhood().range());
        shape.setSelectedItem(start.shape());
        becomes.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Amoeba: 4 5; HighLife: 6");
        colour.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "#e69f00");
        Stream.of(name, survives, born, becomes, symbols, colour)
                .forEach(field -> Widgets.onTyping(field, this::preview));
        range.addChangeListener(event -> preview());
        shape.addActionListener(event -> preview());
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
        soup.setPreferredSize(UIScale.scale(new Dimension(SOUP_PIXELS, SOUP_PIXELS)));
        JPanel form = new JPanel(new BorderLayout(14, 10));
        form.add(fields, BorderLayout.CENTER);
        JPanel trying = new JPanel(new BorderLayout(0, 5));
        trying.add(soup, BorderLayout.CENTER);
        JButton find = new JButton(SearchDialog.FIND_OBJECTS);
        find.addActionListener(event -> findObjects());
        trying.add(find, BorderLayout.SOUTH);
        form.add(trying, BorderLayout.EAST);
        form.add(Widgets.padded(new JScrollPane(words), 0, 0), BorderLayout.SOUTH);
        return form;
    }

    /** Returns the rule for the cell type that the dialog's fields describe. */
    private Rule rule() {
        TypeForm typed = new TypeForm(
                name.getText(),
                survives.getText(),
                born.getText(),
                becomes.getText(),
                String.valueOf(range.getValue()),
                String.valueOf(shape.getSelectedItem()),
                symbols.getText(),
                colour.getText());
        return typed.rule(bench.types());
    }

    private void findObjects() {
        try {
            SearchDialog.findObjects(bench, rule());
        } catch (LifeException mistake) {
            words.setText(Wording.sentence(mistake));
        }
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
        try (Universe universe = Universe.of(TypeForm.soup(rule))) {
            for (int frame = 0; frame < SOUP_FRAMES; frame++) {
                View view =
                        new View(BigInteger.ZERO, BigInteger.ZERO, SOUP_PIXELS, SOUP_PIXELS, new Scale(SOUP_CELL, 0));
                run.add(new Preview(universe.snapshot(), view, bench.appearance()));
                universe.advance(1);
            }
        }
        return run;
    }

    private boolean adopt(boolean save, Consumer<Rule> use) {
        Rule rule = rule();
        CellType type = rule.types().get(0);
        if (save) {
            Optional<Path> file = bench.questions().fileToWrite("Save the Cell Type", type.name() + ".toml");
            if (file.isEmpty()) {
                return false;
            }
            AtomicFile.write(file.get(), TypeForm.toToml(rule));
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

package org.lifeform.window.panel;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JSlider;
import javax.swing.JToolBar;
import javax.swing.SwingConstants;
import org.lifeform.text.Figures;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Speed;
import org.lifeform.window.Widgets;
import org.lifeform.window.Workbench;
import org.lifeform.window.action.Command;
import org.lifeform.window.action.WindowCommands;
import org.lifeform.window.canvas.Tool;

/** The buttons above the board. Their names are shown under them if the window is wide enough. */
public final class Toolbar extends JToolBar {
    private static final String NAME_STYLE = "font: -2; iconTextGap: 2; toolbar.margin: 5,4,2,4";

    private final Map<AbstractButton, String> names = new LinkedHashMap<>();
    private final JSlider slider = Widgets.unfocusable(new JSlider(0, Speed.EXPONENTIAL.level(), Speed.USUAL.level()));
    private final JLabel speedLabel = Widgets.label(" ", "font: -2");
    private final AbstractButton play;
    private boolean showing;
    private boolean named = true;

    public Toolbar(Workbench bench, WindowCommands commands) {
        Widgets.padded(this, 4, 8);
        addButton(commands.patterns, Icons.GLIDER, "Patterns");
        addSeparator();
        addButton(commands.reset, Icons.RESET, "Reset");
        addButton(commands.stepBack, Icons.STEP_BACK, "Back");
        play = addButton(commands.playOrPause, Icons.PLAY, "Play");
        play.putClientProperty(
                FlatClientProperties.STYLE,
                NAME_STYLE + "; toolbar.hoverBackground: #3a86cf; toolbar.pressedBackground: #1f62a1");
        play.setBackground(new Color(0x2675bf));
        play.setForeground(Color.WHITE);
        addButton(commands.step, Icons.STEP, "Step");
        add(speedControl(bench));
        addSeparator();
        for (Tool tool : Tool.values()) {
            addButton(commands.tool(tool), Icons.of(tool), tool.label);
        }
        addSeparator();
        addButton(commands.zoomOut, Icons.ZOOM_OUT, "Out");
        addButton(commands.zoomIn, Icons.ZOOM_IN, "In");
        addButton(commands.fit, Icons.FIT, "Fit");
        addButton(commands.follow, Icons.FOLLOW, "Follow");
        add(Box.createHorizontalGlue());
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                fitNames();
            }
        });
        bench.appearance().follow(this::fitNames);
    }

    private void fitNames() {
        named = true;
        names.forEach(this::name);
        invalidate();
        named = getWidth() >= getPreferredSize().width;
        names.forEach(this::name);
        revalidate();
    }

    private AbstractButton addButton(Command command, Icon icon, String name) {
        AbstractButton button = command.button(name);
        button.putClientProperty(FlatClientProperties.STYLE, NAME_STYLE);
        button.setIcon(icon);
        button.setDisabledIcon(icon);
        button.setVerticalTextPosition(SwingConstants.BOTTOM);
        button.setHorizontalTextPosition(SwingConstants.CENTER);
        button.getAccessibleContext().setAccessibleName(command.name());
        names.put(button, name);
        add(button);
        name(button, name);
        return button;
    }

    private void name(AbstractButton button, String name) {
        button.setText(named ? name : null);
        button.setPreferredSize(null);
        Dimension size = button.getPreferredSize();
        size.width = Math.max(size.width, UIScale.scale(named ? 56 : 30));
        button.setPreferredSize(size);
        button.setMaximumSize(size);
    }

    private JComponent speedControl(Workbench bench) {
        slider.setToolTipText("Generations a second  ([ and ])");
        slider.getAccessibleContext().setAccessibleName("Speed");
        slider.addChangeListener(event -> {
            Speed chosen = new Speed(slider.getValue());
            if (!showing) {
                bench.simulation().changeSpeed(old -> chosen);
            }
        });
        Box box = Widgets.padded(Box.createVerticalBox(), 0, 8);
        speedLabel.setAlignmentX(JComponent.CENTER_ALIGNMENT);
        box.add(slider);
        box.add(speedLabel);
        bench.appearance().follow(() -> {
            box.setPreferredSize(null);
            Dimension size = new Dimension(UIScale.scale(165), box.getPreferredSize().height);
            box.setPreferredSize(size);
            box.setMaximumSize(size);
        });
        return box;
    }

    public void show(Scene scene) {
        boolean running = scene.motion().isRunning();
        String name = running ? "Pause" : "Play";
        if (!name.equals(names.put(play, name))) {
            play.setIcon(running ? Icons.PAUSE : Icons.PLAY);
            name(play, name);
        }
        BigInteger stepSize = scene.motion().stepSize();
        speedLabel.setText(
                stepSize.equals(BigInteger.ONE)
                        ? "Speed: " + scene.motion().speed()
                        : scene.motion().speed() + " × " + Figures.brief(stepSize));
        if (!slider.getValueIsAdjusting()) {
            showing = true;
            slider.setValue(scene.motion().speed().level());
            showing = false;
        }
    }
}

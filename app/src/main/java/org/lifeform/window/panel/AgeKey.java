package org.lifeform.window.panel;

import java.awt.Color;
import java.awt.Graphics2D;
import org.lifeform.pattern.Ages;
import org.lifeform.picture.paint.Palette;
import org.lifeform.picture.plot.Sketch;
import org.lifeform.picture.plot.Sketch.Anchor;
import org.lifeform.rule.Rule;
import org.lifeform.window.Appearance;

/** The legend that shows the colour of each age. */
final class AgeKey extends PaintedRow {
    private static final int STRIP = 14;

    private final Appearance appearance;

    AgeKey(Appearance appearance) {
        super(STRIP + Sketch.FONT_SIZE + 4);
        this.appearance = appearance;
        setVisible(false);
    }

    @Override
    void draw(Graphics2D graphics, Sketch sketch, int width, int height) {
        Palette palette = new Palette(Rule.LIFE, appearance.theme());
        int boxes = Ages.OLDEST + 1;
        for (int age = 0; age < boxes; age++) {
            graphics.setColor(new Color(palette.ofAge(age)));
            graphics.fillRect(age * width / boxes, 0, width / boxes, STRIP);
        }
        int text = getForeground().getRGB();
        sketch.text("newborn", 0, height - 3, Anchor.START, text);
        sketch.text(Ages.OLDEST + " or more generations", width, height - 3, Anchor.END, text);
    }
}

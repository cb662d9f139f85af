package org.lifeform.window.panel;

import java.awt.Color;
import java.awt.Graphics2D;
import org.lifeform.picture.internal.pixels.Ages;
import org.lifeform.picture.internal.pixels.Palette;
import org.lifeform.picture.internal.plot.Sketch;
import org.lifeform.picture.internal.plot.Sketch.Anchor;
import org.lifeform.rule.Rule;
import org.lifeform.window.Appearance;

/** The legend for ages: a strip of their colours. */
final class AgeKey extends PaintedStrip {
    private static final int STRIP = 14;

    private final Appearance looks;

    AgeKey(Appearance looks) {
        super(STRIP + Sketch.FONT_SIZE + 4);
        this.looks = looks;
        setVisible(false);
    }

    @Override
    void draw(Graphics2D graphics, Sketch sketch, int width, int height) {
        Palette palette = new Palette(Rule.LIFE, looks.theme());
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

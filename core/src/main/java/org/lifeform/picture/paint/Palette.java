package org.lifeform.picture.paint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lifeform.pattern.Ages;
import org.lifeform.picture.Theme;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

/** The colour of each state, age and density under one rule and theme. */
public final class Palette {
    /** Zoomed out, density is shown in this many shades, which is few enough for a GIF's colour table. */
    private static final int SHADES = 16;

    private static final double FAINTEST_SHADE = 0.3;

    /** A dead cell whose cell type is not the board's main type is tinted with this share of its type's colour. */
    private static final double TERRITORY_TINT = 0.18;

    /** The share of colour in a dead cell that a History rule has marked. It is high so that one such cell shows up. */
    private static final double MARK_TINT = 0.48;

    private static final int DENSITIES = 256;

    private final Rule rule;
    private final Theme theme;
    private final int[] states;
    private final int[] stateShades;
    private final int[] ageShades;

    /** Chooses the colours. If the rule has colours of its own, the theme is dark unless its state 0 is light. */
    public Palette(Rule rule, Theme wanted) {
        this.rule = rule;
        boolean lightGround = (rule.colour(0).orElse(0) >> 8 & 0xff) > 127;
        this.theme = rule.annotations().colours().isEmpty() ? wanted : lightGround ? Theme.LIGHT : Theme.DARK;
        this.states = rule.types().isEmpty() ? plainColours() : typeColours();
        Arrays.setAll(states, state -> rule.colour(state).orElse(states[state]));
        this.stateShades = shades(states);
        int[] ages = new int[Ages.OLDEST + 1];
        for (int age = 0; age < ages.length; age++) {
            ages[age] = along(theme.ages(), Math.pow(age / (double) Ages.OLDEST, 0.7));
        }
        this.ageShades = shades(ages);
    }

    public Rule rule() {
        return rule;
    }

    public Theme theme() {
        return theme;
    }

    /** Returns the colour of a cell in a state. */
    public int ofState(int state) {
        return states[state];
    }

    public int ofAge(int age) {
        return shadeOfAge(age, 255);
    }

    /** Returns the colour of a zoomed-out pixel, given the state and the density from 0 to 255 that a frame has for it. */
    public int shadeOfState(int state, int density) {
        return stateShades[state * DENSITIES + density];
    }

    public int shadeOfAge(int age, int density) {
        return ageShades[age * DENSITIES + density];
    }

    /** Makes a shade of each colour for every density of a zoomed-out pixel. Low densities get the most shades. */
    private int[] shades(int[] colours) {
        int[] shades = new int[colours.length * DENSITIES];
        for (int i = 0; i < shades.length; i++) {
            int density = i % DENSITIES;
            int shade = (int) Math.min(SHADES - 1, Math.sqrt(density / 128.0) * (SHADES - 1));
            double strength = density == 0 ? 1 : FAINTEST_SHADE + (1 - FAINTEST_SHADE) * shade / (SHADES - 1);
            shades[i] = Theme.blend(states[0], colours[i / DENSITIES], strength);
        }
        return shades;
    }

    private static int along(List<Integer> stops, double share) {
        double position = share * (stops.size() - 1);
        int stop = Math.min((int) position, stops.size() - 2);
        return Theme.blend(stops.get(stop), stops.get(stop + 1), position - stop);
    }

    /** A built-in cell type always has the same colour. Other types take the colours that are left, in order. */
    private int[] typeColours() {
        List<CellType> builtIn = CellType.builtIn();
        List<Integer> spare = new ArrayList<>(theme.series());
        for (CellType type : rule.types()) {
            if (builtIn.contains(type)) {
                spare.remove(theme.series().get(builtIn.indexOf(type)));
            }
        }
        int[] colours = new int[rule.stateCount()];
        int taken = 0;
        for (int number = 0; number < rule.types().size(); number++) {
            CellType type = rule.types().get(number);
            int live;
            if (type.colour().isPresent()) {
                live = type.colour().getAsInt();
            } else if (builtIn.contains(type)) {
                live = theme.series().get(builtIn.indexOf(type));
            } else {
                live = spare.get(taken++ % spare.size());
            }
            colours[rule.state(number, false)] =
                    Theme.blend(theme.background(), live, number == 0 ? 0 : TERRITORY_TINT);
            colours[rule.state(number, true)] = live;
        }
        return colours;
    }

    private int[] plainColours() {
        List<Integer> series = theme.series();
        int[] colours = new int[rule.stateCount()];
        colours[0] = theme.background();
        for (int state = 1; state < colours.length; state++) {
            // A dead state gets the hue of the live state before it. When the hues run out, they are reused greyer.
            int turn = colours.length > 2 && rule.isAlive(2) ? state - 1 : (state - 1) / 2;
            int hue = Theme.blend(
                    series.get(turn % series.size()),
                    theme.muted(),
                    1 - Math.pow(0.7, Math.floorDiv(turn, series.size())));
            if (rule.isAlive(state)) {
                colours[state] = hue;
            } else if (state == rule.wall()) {
                colours[state] = theme.muted();
            } else if (decays(rule)) {
                double left = 1 - (state - 2.0) / (colours.length - 2);
                colours[state] = Theme.blend(theme.background(), series.get(2), 0.12 + 0.58 * left);
            } else {
                colours[state] = Theme.blend(theme.background(), hue, MARK_TINT);
            }
        }
        return colours;
    }

    /** Tells whether the states from 2 on are the dying stages of a Generations rule. */
    public static boolean decays(Rule rule) {
        return rule.stateCount() > 2 && IntStream.range(2, rule.stateCount()).noneMatch(rule::isAlive);
    }
}

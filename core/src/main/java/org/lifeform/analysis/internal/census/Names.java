package org.lifeform.analysis.internal.census;

import org.jspecify.annotations.Nullable;

/** What the common objects of Conway's Life are called. */
public final class Names {
    private Names() {}

    static @Nullable String of(String apgcode) {
        return switch (apgcode) {
            case "xs4_33" -> "block";
            case "xs4_252" -> "tub";
            case "xs5_253" -> "boat";
            case "xs6_696" -> "beehive";
            case "xs6_356" -> "ship";
            case "xs6_25a4" -> "barge";
            case "xs6_39c" -> "aircraft carrier";
            case "xs6_bd" -> "snake";
            case "xs7_2596" -> "loaf";
            case "xs7_25ac" -> "long boat";
            case "xs7_178c" -> "eater";
            case "xs8_6996" -> "pond";
            case "xs8_69ic" -> "mango";
            case "xs8_25ak8" -> "long barge";
            case "xs8_35ac" -> "long ship";
            case "xs8_rr" -> "bi-block";
            case "xs9_31ego" -> "integral sign";
            case "xs9_4aar" -> "hat";
            case "xs10_g8o652z01" -> "boat-tie";
            case "xs12_g8o653z11" -> "ship-tie";
            case "xs14_g88m952z121" -> "half-bakery";
            case "xs14_69bqic" -> "paperclip";
            case "xs24_y1696z2552wgw2552zy1343" -> "honey farm";
            case "xp2_7" -> "blinker";
            case "xp2_7e" -> "toad";
            case "xp2_318c" -> "beacon";
            case "xp2_2a54" -> "clock";
            case "xp2_s01110szw222" -> "traffic light";
            case "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401" -> "pulsar";
            case "xp15_4r4z4r4" -> "pentadecathlon";
            case "xp30_w33z8kqrqk8zzzx33" -> "queen bee shuttle";
            case "xq4_153" -> "glider";
            case "xq4_6frc" -> "lightweight spaceship";
            case "xq4_27dee6" -> "middleweight spaceship";
            case "xq4_27deee6" -> "heavyweight spaceship";
            default -> null;
        };
    }

    public static String plural(String name) {
        return switch (name) {
            case "loaf" -> "loaves";
            case "mango" -> "mangoes";
            case "half-bakery" -> "half-bakeries";
            default -> name + "s";
        };
    }
}

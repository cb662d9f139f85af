package org.lifeform.analysis;

import java.util.Map;

/** The common objects of Conway's Life, which a census calls by name. */
public final class CommonObjects {
    /** The name of each object, by its apgcode. */
    public static final Map<String, String> NAMES = Map.ofEntries(
            Map.entry("xs4_33", "block"),
            Map.entry("xs4_252", "tub"),
            Map.entry("xs5_253", "boat"),
            Map.entry("xs6_696", "beehive"),
            Map.entry("xs6_356", "ship"),
            Map.entry("xs6_25a4", "barge"),
            Map.entry("xs6_39c", "aircraft carrier"),
            Map.entry("xs6_bd", "snake"),
            Map.entry("xs7_2596", "loaf"),
            Map.entry("xs7_25ac", "long boat"),
            Map.entry("xs7_178c", "eater"),
            Map.entry("xs8_6996", "pond"),
            Map.entry("xs8_69ic", "mango"),
            Map.entry("xs8_25ak8", "long barge"),
            Map.entry("xs8_35ac", "long ship"),
            Map.entry("xs8_rr", "bi-block"),
            Map.entry("xs9_31ego", "integral sign"),
            Map.entry("xs9_4aar", "hat"),
            Map.entry("xs10_g8o652z01", "boat-tie"),
            Map.entry("xs12_g8o653z11", "ship-tie"),
            Map.entry("xs14_g88m952z121", "half-bakery"),
            Map.entry("xs14_69bqic", "paperclip"),
            Map.entry("xs24_y1696z2552wgw2552zy1343", "honey farm"),
            Map.entry("xp2_7", "blinker"),
            Map.entry("xp2_7e", "toad"),
            Map.entry("xp2_318c", "beacon"),
            Map.entry("xp2_2a54", "clock"),
            Map.entry("xp2_s01110szw222", "traffic light"),
            Map.entry("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar"),
            Map.entry("xp15_4r4z4r4", "pentadecathlon"),
            Map.entry("xp30_w33z8kqrqk8zzzx33", "queen bee shuttle"),
            Map.entry("xq4_153", "glider"),
            Map.entry("xq4_6frc", "lightweight spaceship"),
            Map.entry("xq4_27dee6", "middleweight spaceship"),
            Map.entry("xq4_27deee6", "heavyweight spaceship"));

    private CommonObjects() {}
}

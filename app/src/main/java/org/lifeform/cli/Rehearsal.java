package org.lifeform.cli;

import org.lifeform.cli.console.StandardOutput;

/** Run by the launcher after a build, so that it can archive the classes that the usual commands load. */
final class Rehearsal {
    private static final String COMMANDS = """
        life1 methusalah 70 40 2000
        life2 traffic 7 5 3
        run glider -g 4
        run methusalah -g 2^20 --json --engine hash --memory 200m -o far.mc.gz
        run far.mc.gz -g 1e3 -o far.rle
        run far.rle -g 100 --every 10 --engine tiled -o cells.txt
        run --random 0.5 --seed 1 --size 2000x2000 --rule B36/S23 --edges wrap -g 100 --threads 2
        run --random 0.5 --seed 1 --size 64x64 --rule WireWorld -g 10
        run --random 0.5 --seed 1 --size 64x64 --rule JvN29 -g 10
        run --random 0.5 --seed 1 --rule R5,C0,M1,S34..58,B34..45,NM:T64,64 -g 10
        play traffic --size 7x5 --cell Morphing --ui text
        identify glider
        identify acorn --json
        """;

    private Rehearsal() {}

    /** Leaves files in the current folder. */
    public static void main(String[] arguments) {
        StandardOutput.install();
        COMMANDS.lines().forEach(command -> Main.run(command.split(" ")));
    }
}

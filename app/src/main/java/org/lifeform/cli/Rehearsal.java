package org.lifeform.cli;

import java.io.File;

/** Run by the launchers after a build, so that they can archive the classes that the usual commands load. */
final class Rehearsal {
    /** The system property that asks for a rehearsal, and names a scratch folder. */
    static final String FOLDER = "lifeform.rehearsal";

    /**
     * Those before the first to use picocli make the quick archive. A word that starts with @ is a file in the scratch
     * folder.
     */
    private static final String[] COMMANDS = {
        "life1 methusalah 70 40 2000",
        "life2 traffic 7 5 3",
        "run glider -g 4",
        "run methusalah -g 2^20 --json --engine hash --memory 200m -o @far.mc.gz",
        "run @far.mc.gz -g 1e3 -o @far.rle",
        "run @far.rle -g 100 --every 10 --engine tiled -o @cells.txt",
        "run --random 0.5 --seed 1 --size 200x200 --edges wrap -g 100 --cell Morphing",
        "run --random 0.5 --seed 1 --size 4096x4096 --rule B3/S23 -g 1500 --threads 2",
        "play traffic --size 7x5 --cell Amoeba --ui text",
        "identify methusalah --json"
    };

    private Rehearsal() {}

    static void run() {
        for (String command : COMMANDS) {
            String[] words = command.split(" ", -1);
            for (int i = 0; i < words.length; i++) {
                words[i] = words[i].startsWith("@")
                        ? new File(System.getProperty(FOLDER), words[i].substring(1)).getPath()
                        : words[i];
            }
            Main.run(words);
        }
    }
}

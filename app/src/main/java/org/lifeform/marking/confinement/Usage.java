package org.lifeform.marking.confinement;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The resources that the descendants of a process are using at one moment. Only Linux reports memory and waiting time,
 * so on other systems those are 0.
 *
 * @param nanosWaiting the longest that any one of their threads has been ready to run but had no processor
 */
record Usage(int processes, long memoryBytes, long nanosWaiting) {
    private static final int PAGE_BYTES = 4096;

    static Usage of(ProcessHandle parent) {
        List<ProcessHandle> processes = parent.descendants().toList();
        long memory = 0;
        long waiting = 0;
        for (ProcessHandle process : processes.subList(0, Math.min(processes.size(), RunLimits.PROCESSES))) {
            Path folder = Path.of("/proc", Long.toString(process.pid()));
            try (DirectoryStream<Path> threads = Files.newDirectoryStream(folder.resolve("task"))) {
                memory += PAGE_BYTES * secondNumberIn(folder.resolve("statm"));
                for (Path thread : threads) {
                    waiting = Math.max(waiting, secondNumberIn(thread.resolve("schedstat")));
                }
            } catch (IOException | DirectoryIteratorException endedOrNotLinux) {
                // A process that has just ended adds nothing, and systems other than Linux have no /proc to read.
            }
        }
        return new Usage(processes.size(), memory, waiting);
    }

    private static long secondNumberIn(Path file) throws IOException {
        String[] numbers = Files.readString(file).split(" ", 3);
        return numbers.length < 3 ? 0 : Long.parseLong(numbers[1]);
    }
}

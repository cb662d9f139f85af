package org.lifeform.marking.export;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.io.TextStreams;
import org.lifeform.marking.Student;

/** The course sites that export a class by putting each student's name and ID into the names of the files. */
enum CourseSite {
    /** Moodle names a folder {@code Ada Lovelace_51_assignsubmission_file}, or puts that before a file's name. */
    MOODLE("(?<owner>(?<name>.+?)(_(?<id>\\d+))?)_assignsubmission_(?<plugin>[a-z0-9]+)_?(?<file>.*)") {
        @Override
        HandedIn gather(List<Upload> own, List<Upload> all, WantedFiles wanted) {
            Map<String, Path> uploads = new TreeMap<>();
            own.stream()
                    .filter(upload -> upload.part("plugin").equals("file"))
                    .forEach(upload -> uploads.put(upload.part("file"), upload.path));
            return new HandedIn(new Student(own.get(0).part("name"), own.get(0).part("id")), uploads, List.of());
        }
    },

    /** Blackboard names a file {@code Life_alovelace_attempt_2026-10-01-10-00-00_Life.java}, and adds a receipt. */
    BLACKBOARD("(?<owner>.+_.+?)_attempt_(?<time>\\d{4}(-\\d\\d){5})(_(?<file>.+)|\\.txt)") {
        @Override
        HandedIn gather(List<Upload> own, List<Upload> all, WantedFiles wanted) throws IOException {
            List<Upload> files = own.stream()
                    .filter(upload -> !upload.part("file").isEmpty())
                    .toList();
            List<String> attempts = files.stream()
                    .map(upload -> upload.part("time"))
                    .distinct()
                    .sorted()
                    .toList();
            Map<String, Path> uploads = new TreeMap<>();
            files.stream()
                    .filter(upload -> upload.part("time").equals(attempts.get(attempts.size() - 1)))
                    .forEach(upload -> uploads.put(upload.part("file"), upload.path));
            List<String> notes = attempts.size() > 1
                    ? List.of("the last of " + attempts.size() + " attempts was marked")
                    : List.of();
            return new HandedIn(blackboardStudent(own, all), uploads, notes);
        }
    },

    /** Canvas names a file {@code lovelaceada_LATE_51_907_Life-1.java}: student, user ID, file ID and file name. */
    CANVAS(
            "((?<name>[\\p{L}\\p{M}\\p{N}_-]*?)_)??(?<late>(?i:late)_)?(?<owner>\\d+|anon_\\w{5})_((?<number>\\d+)_(?<file>.+)|(text|link)\\.html)") {
        @Override
        HandedIn gather(List<Upload> own, List<Upload> all, WantedFiles wanted) {
            Map<String, Path> uploads = new TreeMap<>();
            // Canvas adds -1, -2 and so on to a name that is uploaded again. The latest upload has the highest ID.
            own.stream()
                    .filter(upload -> !upload.part("file").isEmpty())
                    .sorted(Comparator.comparing(upload -> new BigInteger(upload.part("number"))))
                    .forEach(upload -> {
                        String name = upload.part("file");
                        uploads.put(
                                wanted.names(name) ? name : name.replaceFirst("(?<=.)-\\d+(?=(\\.\\w+)*$)", ""),
                                upload.path);
                    });
            String id = own.get(0).part("owner");
            boolean isLate =
                    own.stream().anyMatch(upload -> !upload.part("late").isEmpty());
            return new HandedIn(
                    new Student(StringUtils.defaultIfEmpty(own.get(0).part("name"), id), id),
                    uploads,
                    isLate ? List.of("late") : List.of());
        }
    };

    /** The first line of a Blackboard receipt, such as "Name: Ada Lovelace (alovelace)", in any language. */
    private static final Pattern RECEIPT = Pattern.compile("[^:\n]+: *(.+?) \\(([^()\n]+)\\)");

    private static final int RECEIPT_BYTES = 1000;

    @SuppressWarnings("ImmutableEnumChecker") // A Pattern never changes.
    private final Pattern naming;

    /** A file or folder downloaded from a course site, with its name split into parts such as the student's ID. */
    record Upload(Path path, Matcher name) {
        String part(String group) {
            return StringUtils.defaultString(name.group(group));
        }
    }

    CourseSite(String naming) {
        this.naming = Pattern.compile(naming, Pattern.DOTALL);
    }

    /** Combines one student's uploaded files into their work. {@code all} holds the uploads of the whole class. */
    abstract HandedIn gather(List<Upload> own, List<Upload> all, WantedFiles wanted) throws IOException;

    /** Tells whether the name of a file or folder follows this course site's naming scheme. */
    boolean named(Path entry) {
        return naming.matcher(FileKinds.nameOf(entry)).matches();
    }

    /** Groups the files whose names follow this site's scheme into one {@link HandedIn} for each student. */
    List<HandedIn> students(List<Path> entries, WantedFiles wanted) throws IOException {
        List<Upload> all = entries.stream()
                .map(entry -> new Upload(entry, naming.matcher(FileKinds.nameOf(entry))))
                .filter(upload -> upload.name.matches())
                .toList();
        List<HandedIn> students = new ArrayList<>();
        for (List<Upload> own : all.stream()
                .collect(Collectors.groupingBy(upload -> upload.part("owner"), LinkedHashMap::new, Collectors.toList()))
                .values()) {
            students.add(gather(own, all, wanted));
        }
        return students;
    }

    /**
     * Reads a student's name and username from Blackboard's receipt file. If there is none, the username is taken from
     * the file's name, by removing the assignment's name, which is the prefix that the whole class's files share.
     */
    private static Student blackboardStudent(List<Upload> own, List<Upload> all) throws IOException {
        String owner = own.get(0).part("owner");
        for (Upload upload : own) {
            if (upload.part("file").isEmpty() && Files.isRegularFile(upload.path)) {
                try (InputStream in = Files.newInputStream(upload.path)) {
                    Matcher receipt = RECEIPT.matcher(
                            new String(TextStreams.asUtf8(in).readNBytes(RECEIPT_BYTES), StandardCharsets.UTF_8));
                    if (receipt.lookingAt() && owner.endsWith(receipt.group(2))) {
                        return new Student(receipt.group(1), receipt.group(2));
                    }
                }
            }
        }
        String shared = StringUtils.getCommonPrefix(
                all.stream().map(upload -> upload.part("owner")).toArray(String[]::new));
        String username = owner.substring(shared.lastIndexOf('_') + 1);
        return new Student(username, username);
    }
}

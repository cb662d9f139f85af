package org.lifeform.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class InstalledGollyTest {
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFolderNamedAfterItsVersionIsFoundAndTheNewestComesFirst(@TempDir Path home) throws IOException {
        Path older = Files.createDirectories(home.resolve("Applications/golly-4.3-mac/Rules"));
        Path newer = Files.createDirectories(home.resolve("Applications/golly-5.0-mac/Rules"));
        Path own = Files.createDirectories(home.resolve("Library/Application Support/Golly/Rules"));
        String realHome = System.setProperty("user.home", home.toString());
        try {
            assertThat(InstalledGolly.folders("Rules")).startsWith(own, newer, older);
        } finally {
            System.setProperty("user.home", realHome);
        }
    }
}

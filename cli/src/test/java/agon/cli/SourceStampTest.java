package agon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceStampTest {
    @ParameterizedTest
    @CsvSource({
        "pom.xml, true",
        "rules/pom.xml, true",
        "rules/src/main/java/agon/Game.java, true",
        "python/agon/bot.py, true",
        "python/agon/__pycache__/bot.pyc, false",
        "rules/src/test/java/GameTest.java, false",
        "benchmarks/pom.xml, false",
        "agon.db, false"
    })
    void onlyWhatGoesIntoTheJarCounts(String name, boolean counts, @TempDir Path checkout) throws IOException {
        Path file = checkout.resolve(name);
        Files.createDirectories(file.getParent());
        FileTime later = FileTime.from(Instant.parse("2037-01-01T00:00:00Z"));
        Files.setLastModifiedTime(Files.createFile(file), later);
        assertThat(SourceStamp.of(checkout.toFile()) == later.toMillis()).isEqualTo(counts);
    }
}

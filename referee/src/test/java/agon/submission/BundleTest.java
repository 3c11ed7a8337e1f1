package agon.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.sandbox.FileCache;
import agon.sandbox.Sandbox;
import agon.spec.BadInput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BundleTest {
    private static final byte[] TEXT = "pass".getBytes(UTF_8);

    @ParameterizedTest
    @ValueSource(
            strings = {"../bot.py", "a/../../bot.py", "a\\..\\..\\bot.py", "/tmp/bot.py", "C:\\bot.py", "__MACOSX/../x"
            })
    void aPathThatLeadsOutIsRefused(String path) {
        assertThatThrownBy(() -> Bundle.unzip(zip(TEXT, path))).hasMessageContaining("leads out");
    }

    @Property(seed = "1", tries = 300)
    void whateverIsAcceptedStaysInItsFolderAndSurvivesItsOwnZip(
            @ForAll @Size(min = 1, max = 3)
                    List<@StringLength(min = 1, max = 7) @Chars({'a', '.', '/', '\\', ':', 'é'}) String> paths) {
        Bundle bundle;
        try {
            bundle = Bundle.unzip(zip(TEXT, paths.toArray(String[]::new)));
        } catch (BadInput refused) {
            return;
        }
        Path folder = Path.of("/folder");
        assertThat(bundle.files().keySet())
                .allMatch(path ->
                        folder.resolve(path.replace('é', 'e')).normalize().startsWith(folder));
        assertThat(FileCache.fingerprint(Bundle.unzip(bundle.zip()).files()))
                .isEqualTo(FileCache.fingerprint(bundle.files()));
    }

    @Test
    void aLinkIsRefusedInAZipATarAndAFolder(@TempDir Path folder) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(bytes)) {
            ZipArchiveEntry link = new ZipArchiveEntry("bot.py");
            link.setUnixMode(UnixStat.LINK_FLAG | UnixStat.DEFAULT_LINK_PERM);
            out.putArchiveEntry(link);
            out.closeArchiveEntry();
        }
        assertThatThrownBy(() -> Bundle.unzip(bytes.toByteArray())).hasMessageContaining("is a link");
        byte[] tar = tar(new TarArchiveEntry("bot.py", TarArchiveEntry.LF_SYMLINK));
        assertThatThrownBy(() -> Bundle.unzip(zip(tar, "a.tgz")).withArchivesOpened())
                .hasMessageContaining("is a link");
        Files.createSymbolicLink(folder.resolve("bot.py"), Files.writeString(folder.resolve("other"), ""));
        assertThatThrownBy(() -> Bundle.read(folder)).hasMessageContaining("is a link");
    }

    @Test
    void aHugeExpansionIsRefusedWhetherTheZipAdmitsItLiesOrNestsIt() {
        byte[] bomb = zip(new byte[Bundle.MOST_BYTES / 2 + 1], "a", "b");
        assertThatThrownBy(() -> Bundle.unzip(bomb)).hasMessageContaining("larger than 64 MB");
        ByteBuffer liar = ByteBuffer.wrap(bomb.clone()).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at < bomb.length - 28; at++) {
            if (liar.getInt(at) == ZipEntry.CENSIG) {
                liar.putInt(at + ZipEntry.CENLEN, 1);
            }
        }
        assertThatThrownBy(() -> Bundle.unzip(liar.array())).hasMessageContaining("larger than 64 MB");
        byte[] nested = zip(zip(new byte[Bundle.MOST_BYTES / 4], "a"), "1.zip", "2.zip", "3.zip", "4.zip", "5.zip");
        assertThatThrownBy(() -> Tidying.tidy(Bundle.unzip(nested), List.of()))
                .hasMessageContaining("larger than 64 MB");
    }

    @Test
    void tooManyFilesAreRefusedAlsoWhenManyArchivesRepeatThem() {
        String[] names = IntStream.rangeClosed(0, Bundle.MOST_FILES)
                .mapToObj(String::valueOf)
                .toArray(String[]::new);
        assertThatThrownBy(() -> Bundle.unzip(zip(new byte[0], names))).hasMessageContaining("more than 5000 files");
        byte[] nested = zip(zip(new byte[0], Arrays.copyOf(names, 2000)), "1.zip", "2.zip", "3.zip");
        assertThatThrownBy(() -> Tidying.tidy(Bundle.unzip(nested), List.of()))
                .hasMessageContaining("more than 5000 files");
    }

    @Test
    void aWayOfPackingThatNeedsAnotherLibraryIsRefused() {
        ByteBuffer zstd = ByteBuffer.wrap(zip(TEXT, "bot.py")).order(ByteOrder.LITTLE_ENDIAN);
        int index = zstd.getInt(zstd.limit() - ZipEntry.ENDHDR + ZipEntry.ENDOFF);
        zstd.putShort(index + ZipEntry.CENHOW, (short) 93);
        assertThatThrownBy(() -> Bundle.unzip(zstd.array()))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("plain zip");
    }

    @Test
    void agonsDatabaseIsNoPartOfAFolder(@TempDir Path folder) throws IOException {
        for (String name : List.of("bot.py", "book.db", "cup.db", "cup.db-lock", "cup.db-wal")) {
            Files.write(folder.resolve(name), TEXT);
        }
        assertThat(Bundle.read(folder).files()).containsOnlyKeys("bot.py", "book.db");
    }

    @Test
    void archivesAndFoldersAroundTheCodeAndClutterBesideItChangeNothing() throws IOException {
        byte[] inner = zip(
                TEXT, "project\\src\\bot.py", "__MACOSX/project/._bot.py", "project/.git/HEAD", "project/.DS_Store");
        assertThat(Tidying.tidy(Bundle.unzip(zip(zip(inner, "a/final.ZIP"), "really final.zip")), List.of())
                        .files())
                .containsOnlyKeys("bot.py");
        assertThat(Tidying.tidy(Bundle.unzip(zip(tar(new TarArchiveEntry("./a/bot.py")), "a.tar.gz")), List.of())
                        .files())
                .containsOnlyKeys("bot.py");
        assertThat(Tidying.tidy(Bundle.unzip(zip(TEXT, "a/bot.py", "a/data.zip")), List.of())
                        .files())
                .containsOnlyKeys("bot.py", "data.zip");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Bot.PY helper.py                | python3 ./Bot.PY
            ada.py notes.txt                | python3 ./ada.py
            old/bot.py bot.mjs              | node ./bot.mjs
            src/bot.cpp README.md           | ./.bot.exe
            game_agent.py sample_players.py | python3 -m agon.course
            """)
    void theLanguageIsToldFromTheFiles(String files, String run) {
        assertThat(Recipe.of(Bundle.unzip(zip(TEXT, files.split(" ", -1)))).run())
                .containsExactly(run.split(" ", -1));
    }

    @Test
    void aBuildLeavesOutOtherProgramsAndFilesThatAreIncluded() {
        Bundle files = new Bundle();
        files.put("bot.cpp", "#include \"inline.cpp\"\nint main() {}".getBytes(UTF_8));
        files.put("test.cpp", "int main (void) {}".getBytes(UTF_8));
        files.put("inline.cpp", TEXT);
        files.put("lib/search.cpp", TEXT);
        assertThat(Recipe.of(files).build())
                .contains("./bot.cpp", "./lib/search.cpp")
                .doesNotContain("./test.cpp", "./inline.cpp");
    }

    @Test
    void javaIsBuiltFromTheFilesThatItNamesWhereverTheyLie() {
        Bundle files = new Bundle();
        files.put("cup/Bot.java", "package edu.cup;\nclass Bot { Search search; }".getBytes(UTF_8));
        files.put("cup/Search.java", "package edu.cup;\nclass Search { edu.util.Table table; }".getBytes(UTF_8));
        files.put("old/Search.java", "package edu.cup;\nclass Search {".getBytes(UTF_8));
        files.put("cup/BotTest.java", TEXT);
        files.put("Table.java", "package edu.util;".getBytes(UTF_8));
        Recipe recipe = Recipe.of(files);
        assertThat(recipe.build()).endsWith("./../cup/Bot.java", "./../cup/Search.java", "./../Table.java");
        assertThat(recipe.run()).endsWith("edu.cup.Bot");
    }

    @Test
    void aRecipeMayBeWrittenByPowerShell() throws IOException {
        assertThat(Recipe.of(Bundle.unzip(zip("run: ./bot\r\n".getBytes(StandardCharsets.UTF_16), "agon.yaml")))
                        .run())
                .endsWith("./bot");
    }

    @Test
    void aCommandThatNoSystemWouldStartIsItsOwnSubmissionsFault() {
        assertThatThrownBy(() -> Recipe.of(Bundle.unzip(zip("run: \"a\\0\"".getBytes(UTF_8), "agon.yaml"))))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("null character");
    }

    @Test
    void aBuildHasATimeLimit() {
        Bundle files = new Bundle();
        files.put("agon.yaml", "build: sleep 60\nrun: ./bot".getBytes(UTF_8));
        Submission slow = Submission.of(files, new Sandbox("off", Sandbox.USUAL.memoryBytes()));
        assertThat(new Builder(slow, Duration.ofMillis(50)).build().log()).isEqualTo("the build took more than 50ms");
    }

    private static byte[] zip(byte[] contents, String... paths) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(bytes)) {
            out.setLevel(1);
            for (String path : paths) {
                out.putArchiveEntry(new ZipArchiveEntry(path));
                out.write(contents);
                out.closeArchiveEntry();
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    private static byte[] tar(TarArchiveEntry entry) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(new GZIPOutputStream(bytes))) {
            out.putArchiveEntry(entry);
            out.closeArchiveEntry();
        }
        return bytes.toByteArray();
    }
}

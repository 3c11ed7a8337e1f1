package agon.handin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import agon.handin.Receipt.Student;
import agon.sandbox.Sandbox;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.submission.Submission;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassReaderTest {
    private static final Sandbox OFF = new Sandbox("off", Sandbox.USUAL.memoryBytes());

    @TempDir
    Path folder;

    /** Each case is a class's files, and then each entrant with the files that it gets. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ada King_12_assignsubmission_file_/bot.py; Bo_7_assignsubmission_file/a/b/Bot.java | Ada King=[bot.py], Bo=[Bot.java]
            Ada_12_assignsubmission_file_bot.py; Ada_12_assignsubmission_file_my_lib.py        | Ada=[bot.py, my_lib.py]
            Participant_1_assignsubmission_file_/bot.py; Participant_2_assignsubmission_file_/bot.c | Participant (1)=[bot.py], Participant (2)=[bot.c]
            CS1-Cup-9/Ada_12_assignsubmission_file_/x/bot.py                                   | Ada=[bot.py]
            kingada_12_901_bot-2.py; kingada_12_902_a_1_2_b.py; libo_LATE_7_903_Bot.java       | kingada=[a_1_2_b.py, bot.py], libo=[Bot.java]
            kingada_12_901_bot.py; kingada_12_902_net-1.bin; wucy_8_text.html                  | kingada=[bot.py, net-1.bin, net.bin], wucy=[text.html]
            cup-submissions/cup-ada-k/bot.py; cup-submissions/cup-ada-k/.git/HEAD; cup-submissions/cup-bo/bot.js | ada-k=[bot.py], bo=[bot.js]
            ada_bot.py; ada_weights.txt; ada_b_game_agent.py; cy.cpp; roster.csv               | ada=[bot.py, weights.txt], ada_b=[game_agent.py], cy=[cy.cpp]
            ada/bot.py; bo/report.pdf; bo/code/bot.py; README.md                               | ada=[bot.py], bo=[code/bot.py, report.pdf]
            ada/bot.py; ada.py                                                                 | ada (ada)=[bot.py], ada (ada.py)=[ada.py]
            bot.py; helper.py; data/book.txt                                                   | class=[bot.py, data/book.txt, helper.py]
            """)
    void aZipAndItsFolderGiveTheSameSubmissions(String files, String entrants) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        Arrays.stream(files.split("; ", -1)).forEach(path -> contents.put(path, "code"));
        write(contents);
        List<HandIn> fromZip = read("class.zip");
        assertThat(fromZip.stream().map(one -> one.name() + "=" + files(one)).collect(Collectors.joining(", ")))
                .isEqualTo(entrants);
        assertThat(read("class"))
                .extracting(HandIn::name, HandIn::spec)
                .isEqualTo(fromZip.stream()
                        .map(one -> tuple(one.name(), one.spec()))
                        .toList());
    }

    @Test
    void gradescopesMetadataNamesTeamsAndTimes() throws IOException {
        write(Map.of(
                "assignment_5_export/submission_71/bot.py", "a",
                "assignment_5_export/submission_72/bot.py", "b",
                "assignment_5_export/submission_metadata.yml", """
                        ---
                        submission_71:
                          :submitters:
                          - :name: Ada King
                            :sid: '007'
                            :email: ada@example.org
                          - :name: Bo Li
                            :sid:
                            :email: bo@example.org
                          :created_at: 2030-05-31 17:00:00.250000000 -07:00
                          :score: 0.0
                          :history: []
                        submission_72:
                          :submitters:
                          - :name: Cy Wu
                          :created_at: 2030-05-30 08:00:00.000000000 Z
                        """));
        List<HandIn> handIns = read("class.zip");
        assertThat(handIns).extracting(HandIn::name).containsExactly("Ada King & Bo Li", "Cy Wu");
        assertThat(handIns.get(0).receipt().students())
                .containsExactly(
                        new Student("Ada King", "007", "ada@example.org"), new Student("Bo Li", "", "bo@example.org"));
        assertThat(handIns)
                .extracting(one -> String.valueOf(one.receipt().handedIn()))
                .containsExactly("2030-06-01T00:00:00.250Z", "2030-05-30T08:00:00Z");
    }

    @Test
    void canvasSaysWhoWasLate() throws IOException {
        write(Map.of("ada_LATE_1_2_bot.py", "a", "bo_3_4_bot.py", "b"));
        assertThat(read("class/*")).extracting(one -> one.receipt().late()).containsExactly(true, false);
    }

    @Test
    void oneStudentsBadZipBreaksOnlyThatSubmissionButAClasssIsRefused() throws IOException {
        write(Map.of("ada.zip", "no zip", "bo/bot.py", ""));
        zip(folder.resolve("class/cy.zip"), Map.of("../bot.py", ""));
        assertThat(read("class"))
                .extracting(one -> Submission.of(one.spec())
                        .orElseThrow()
                        .build()
                        .join()
                        .log()
                        .replaceAll("read:.*", "read"))
                .containsExactly(
                        "'ada.zip': it can't be read", "", "'cy.zip': the path '../bot.py' leads out of the archive");
        assertThatThrownBy(() -> read("class/cy.zip"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("leads out");
    }

    @Test
    void readingAgainFindsWhatHasChanged() throws IOException {
        write(Map.of("ada/bot.py", "one", "bo/bot.py", "two"));
        ClassReader reader = new ClassReader("class", new Origin(folder), null, OFF);
        List<HandIn> before = reader.read();
        Files.writeString(folder.resolve("class/bo/bot.py"), "three");
        assertThat(reader.read().get(0)).isEqualTo(before.get(0));
        assertThat(reader.read().get(1).spec()).isNotEqualTo(before.get(1).spec());
    }

    private List<HandIn> read(String source) {
        return new ClassReader(source, new Origin(folder), null, OFF).read();
    }

    /** Writes these files as the folder {@code class}, and as {@code class.zip}. */
    private void write(Map<String, String> files) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = folder.resolve("class").resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
        zip(folder.resolve("class.zip"), files);
    }

    private static void zip(Path zip, Map<String, String> files) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private static List<String> files(HandIn handIn) {
        List<String> names = new ArrayList<>();
        byte[] zip = Submission.of(handIn.spec()).orElseThrow().zip();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                names.add(entry.getName());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return names;
    }
}

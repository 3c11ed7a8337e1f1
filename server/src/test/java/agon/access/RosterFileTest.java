package agon.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import agon.roster.RosterRow;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterFileTest {
    private static final String CANVAS = """
            Student,ID,SIS User ID,SIS Login ID,Section,Essay (7)
            ,,,,,Manual Posting
                Points Possible,,,,,10.00
            "Müller, Zoë",11,0042,zm1,A,9
            "Ito, Ken",12,0043,ki2,A,
            "Étudiant, Test",13,,0123456789abcdef0123456789abcdef01234567,A,
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"First name\",Surname,\"ID number\",\"Email address\"\nZoë,Müller,1,z@x.org\nKen,Ito,2,k@x.org",
                "Identifier,\"Full name\",Status\n\"Participant 7\",Zoë Müller,\n\"Participant 8\",Ken Ito,",
                "Matrikelnummer;Name;Vorname\n1;Müller;Zoë\n2;Ito;Ken\n3;Summe;",
                "Last Name,First Name,Email Address,Essay\nDate,,,5 Jan\nPoints,,,10\nClass average,,,9\nMüller,Zoë,z@x.org,9\nIto,Ken,k@x.org,",
                "Name,Role\nAl,admin\nZoë Müller,student\nBo,Staff\nKen Ito,student\nEva,Trainer/in",
                "Prénom;Nom de famille\nZoë;Müller\nKen;Ito",
                "LastName,FirstName,ID,SIS User ID\n,Mögliche Punkte,,\nMüller,Zoë,1,\nIto,Ken,2,\nStudent,Test,3,",
                "Last Name\tFirst Name\tUsername\nMüller\tZoë\tzm\nIto\tKen\tki\nRay_PreviewUser\tAl\tray_previewuser",
                "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#1,#z,_,Zoë Müller,#\n#2,#k,Ito,Ken,#",
                "Name,SID,Email,Role\nAl Ray,,a@x.org,Instructor\nZoë Müller,1,,Student\nKen Ito,2,,Student\nBo,,,TA",
                "Name,Logic 101\nExported,today\n\nStudent Name,Email\nZoë Müller,z@x.org\nKen Ito,k@x.org\nRows: 2,",
                "Here it is:\n```csv\nname\nZoë Müller\nKen Ito\n```\nAnything else?",
                "| Name | Group |\n|:-----|------:|\n| Zoë Müller | 1 |\n| Ken Ito | 1 |",
                "Timestamp,\"Your\nfavourite game\",Full name\n1,Go,Zoë Müller\n2,Go,Ken Ito"
            })
    void theUsualExportsNeedNoOption(String roster) throws IOException {
        assertThat(names(roster)).containsExactly("Zoë Müller", "Ken Ito");
    }

    @Test
    void itSaysWhatItChoseAndPassedOverAndKeepsTheOtherColumns() throws IOException {
        RosterFile.Imported imported = read(CANVAS, List.of(), Set.of());

        assertThat(imported.students()).extracting(RosterRow::name).containsExactly("Müller, Zoë", "Ito, Ken");
        assertThat(imported.students().get(0).columns()).hasSize(6).contains(entry("SIS User ID", "0042"));
        assertThat(String.join("\n", imported.notes()))
                .contains("come from 'Student'", "3 rows", "line 3 ('Points Possible')", "line 6");
    }

    @Test
    void anyColumnsCanBeChosenAndOnlyTeamsShareAName() throws IOException {
        assertThat(names(CANVAS, "sis login id")).containsExactly("zm1", "ki2");
        assertThat(names(CANVAS, "Section", "ID")).containsExactly("A 11", "A 12");
        assertThat(names(CANVAS.replace("Section", "Team name"), "team name")).containsExactly("A", "A");
        assertThatThrownBy(() -> names(CANVAS, "Section")).hasMessageContainingAll("twice", "'SIS Login ID'");
    }

    @Test
    void loginsStandInForNamesThatAreMissingAndAClassKeepsTheNamesItHas() throws IOException {
        String early = "identifier,github_username,name\nzm,zoe,Zoë\nki,,\n";
        String later = early.replace("ki,,", "ki,ken,Ken");

        assertThat(names(early)).containsExactly("zm", "ki");
        assertThat(read(early, List.of(), Set.of()).notes().get(0)).contains("line 3", "--column 'identifier'");
        assertThat(read(later, List.of(), Set.of("zm", "ki")).students())
                .extracting(RosterRow::name)
                .containsExactly("zm", "ki");
        assertThatThrownBy(() -> read(later + "k2,,Ken", List.of(), Set.of("zoë", "ken")))
                .hasMessageContaining("twice");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Wer;Wo~Zoë;A | Its header has 'Wer', 'Wo'. Say which to use with --column",
                "Email,ID~z@x.org,1 | --column",
                "Name~Points Possible | has no names",
                "Name,name~a,b | two columns called"
            })
    void whereItCannotTellItSaysSo(String lines, String message) {
        assertThatThrownBy(() -> names(lines.replace('~', '\n'))).hasMessageContaining(message);
    }

    @Test
    void aRosterPastTheLimitIsRefused() {
        assertThatThrownBy(() -> names("name\n" + "a\n".repeat(30_001))).hasMessageContaining("at most 30000 rows");
    }

    private static List<String> names(String roster, String... columns) throws IOException {
        return read(roster, List.of(columns), Set.of()).students().stream()
                .map(RosterRow::name)
                .toList();
    }

    private static RosterFile.Imported read(String roster, List<String> columns, Set<String> known) throws IOException {
        return RosterFile.read(new BufferedReader(new StringReader(roster)), columns, known);
    }
}

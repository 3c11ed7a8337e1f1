package agon.roster;

import static org.assertj.core.api.Assertions.assertThat;

import agon.handin.Receipt;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosterTest {
    private static final Roster CLASS = new Roster(List.of(
            student("a", "Zoë May", "van Dijk", "7", "zoe@example.org"),
            student("b", "Wei", "Li", "8", "wli1@example.org"),
            student("c", "Wei", "Li", "9", "wli2@example.org"),
            new RosterRow("d", Map.of("identifier", "S 41", "github_username", "Octo-Cat"))));

    @ParameterizedTest
    @CsvSource({
        "Zoe May van Dijk, 8, '', a",
        "vandijkzomay, '', zoe@EXAMPLE.org, a",
        "vandijkzoëmay, '', '', a",
        "Wei Li, 9, '', c",
        "Wei Li, '', wli1@other.org, b",
        "wli2, '', '', c",
        "8, '', '', b",
        "octo-cat, octo-cat, '', d",
        "Wei Li, 1234, '', nobody",
        "Sam Ray, 7, '', nobody",
        "'', '', '', nobody"
    })
    void anAuthorIsFoundOnlyWhereOneStudentFits(String name, String id, String email, String expected) {
        assertThat(CLASS.find(new Receipt.Student(name, id, email))
                        .map(RosterRow::name)
                        .orElse("nobody"))
                .isEqualTo(expected);
    }

    private static RosterRow student(String alias, String first, String last, String number, String email) {
        return new RosterRow(
                alias, Map.of("First name", first, "Last name", last, "ID number", number, "Email", email));
    }
}

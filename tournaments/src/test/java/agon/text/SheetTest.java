package agon.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class SheetTest {
    @Property(seed = "13")
    void noPieceOfANameIsAFormulaWhereverASpreadsheetSplitsIt(
            @ForAll
                    @StringLength(max = 8)
                    @Chars({'x', '=', '+', '-', '@', ';', '|', '"', ' ', '\t', '\r', '\n', '\u00A0'})
                    String name) {
        String csv = Sheet.write(List.of(Map.of(name, name)));
        for (String separator : List.of(",", ";", "\t", "[|]")) {
            assertThat(csv.split(separator + "|\\R", -1)).noneMatch(cell -> cell.matches("[\\h\"]*[-+=@].*"));
        }
    }

    @Example
    void numbersAndOrdinaryNamesAreLeftAlone() {
        assertThat(Sheet.write(List.of(Map.of("id:eval=a - b; c", -1.5)))).isEqualTo("id:eval=a - b; c\n-1.5\n");
    }
}

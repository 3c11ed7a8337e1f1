package agon.pages;

import static org.assertj.core.api.Assertions.assertThat;

import agon.result.Result;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class LedgerTest {
    @Property(tries = 100, seed = "4")
    void itShowsTheLatestMatchesInTheirPlaces(
            @ForAll @IntRange(min = 1, max = 40) int kept, @ForAll @IntRange(max = 300) int played) {
        Ledger ledger = new Ledger(2, kept);
        for (int match = 0; match < played; match++) {
            List<Result.Seat> seats =
                    List.of(new Result.Seat(0, 0, null, null), new Result.Seat(match, match, null, null));
            ledger.add(new Result(1000 + match, 1, 0, 0, 0, 0, seats));
        }
        int[] rows = ledger.rows().toArray();
        assertThat(rows).hasSize(Math.min(kept, played));
        for (int i = 0; i < rows.length; i++) {
            int match = played - rows.length + i;
            assertThat(ledger.place(rows[i])).isEqualTo(match);
            assertThat(ledger.id(rows[i])).isEqualTo(1000 + match);
            assertThat(ledger.player(rows[i], 1)).isEqualTo(match);
            assertThat(ledger.score(rows[i], 1)).isEqualTo(match);
        }
    }
}

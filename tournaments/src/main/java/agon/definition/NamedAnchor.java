package agon.definition;

import agon.game.Scoring;
import agon.spec.BadInput;
import agon.spec.Names;
import agon.spec.Numbers;
import agon.text.Plain;
import java.util.List;

/** The entrant whose rating is fixed, so that the others' ratings mean the same from one tournament to the next. */
public record NamedAnchor(String name, double elo) {
    private static final int LARGEST_ELO = 100_000;

    /** Reads {@code NAME} or {@code NAME=ELO}. A name may have an {@code =} of its own, so the whole text is tried first. */
    public static NamedAnchor parse(String text, List<String> names, Scoring scoring) {
        if (scoring != Scoring.SHARES) {
            throw new BadInput("only a game with a winner has ratings to anchor");
        }
        String whole = text.strip();
        int equals = names.contains(whole) ? -1 : whole.lastIndexOf('=');
        String name = equals < 0 ? whole : whole.substring(0, equals).strip();
        if (!names.contains(name)) {
            throw Names.unknown("entrant", name, names.stream().map(Plain::line).toList());
        }
        return new NamedAnchor(
                name,
                equals < 0 ? 0 : Numbers.decimal(whole.substring(equals + 1).strip(), -LARGEST_ELO, LARGEST_ELO));
    }
}

package agon.definition;

import agon.spec.Names;
import java.util.Arrays;
import java.util.Locale;

/** How entrants are paired. */
public enum ScheduleKind {
    ROUND_ROBIN,
    GAUNTLET,
    SWISS,
    KNOCKOUT,
    /** Pairs whichever bots are seeking a match on a server, so it has no list of fixtures. */
    LADDER;

    public static ScheduleKind parse(String text) {
        String typed = text.strip().toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
        return Arrays.stream(values())
                .filter(kind -> kind.toString().replace("-", "").equals(typed))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "schedule",
                        text,
                        Arrays.stream(values()).map(ScheduleKind::toString).toList()));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

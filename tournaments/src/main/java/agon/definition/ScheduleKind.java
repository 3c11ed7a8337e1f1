package agon.definition;

import agon.spec.Names;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;

/** How entrants are paired. */
public enum ScheduleKind {
    ROUND_ROBIN,
    GAUNTLET,
    SWISS,
    KNOCKOUT,
    /** Pairs whichever bots are seeking a match on a server, so it has no list of fixtures. */
    LADDER,
    /** Made by {@code agon tune}, and by no file. */
    TUNING;

    public static ScheduleKind parse(String text) {
        String typed = text.strip().toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
        List<ScheduleKind> kinds = List.copyOf(EnumSet.complementOf(EnumSet.of(TUNING)));
        return kinds.stream()
                .filter(kind -> kind.toString().replace("-", "").equals(typed))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "schedule",
                        text,
                        kinds.stream().map(ScheduleKind::toString).toList()));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

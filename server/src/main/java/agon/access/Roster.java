package agon.access;

import agon.spec.BadInput;
import agon.text.Sheet;
import agon.text.TextFiles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The names of a class, from a spreadsheet. */
public final class Roster {
    static final int MOST_NAMES = 30_000;

    private Roster() {}

    /** The cells of one column. The others are ignored. */
    public static List<String> read(Path file, String column) {
        Map<String, String> names = new LinkedHashMap<>();
        return TextFiles.read(file, text -> {
            Sheet.read(text, List.of(column.strip().toLowerCase(Locale.ROOT)), cells -> {
                String name = BotNames.checked(cells.get(0));
                if (names.put(BotNames.key(name), name) != null) {
                    throw new BadInput(BadInput.quote(name) + " is there twice. Tell them apart, or choose a --column"
                            + " in which no two are alike");
                } else if (names.size() > MOST_NAMES) {
                    throw new BadInput("a roster may have at most " + MOST_NAMES + " names");
                }
            });
            if (names.isEmpty()) {
                throw new BadInput("has no names under its header");
            }
            return List.copyOf(names.values());
        });
    }
}

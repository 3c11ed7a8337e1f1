package agon.book;

import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.search.PositionKeys;
import agon.spec.BadInput;
import agon.spec.InputFiles;
import agon.spec.PastedText;
import agon.spec.Spec;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** A book as text: the game's spec, then a {@link BookLine} for each position. Lines that start with # are comments. */
public final class BookFile {
    private static final int MOST_KILOBYTES = 64 << 10;

    private static final Map<Spec, Book> BUNDLED = new ConcurrentHashMap<>();

    private BookFile() {}

    public static String write(Game game, String comment, List<BookLine> lines) {
        return "# " + comment + "\n" + game.spec() + "\n"
                + lines.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
    }

    public static Book read(Game game, Path file) {
        return InputFiles.read(file, in -> read(game, in));
    }

    /**
     * The file named after the game's spec in the folder {@code books} beside its class, or an empty book if there is
     * none.
     */
    public static Book bundled(Game game) {
        String name = "books/" + game.spec().toString().replaceAll("[^a-z0-9]+", "-") + ".txt";
        // A game with no book gets no entry, since visitors to a server can name any number of games.
        Book book = BUNDLED.computeIfAbsent(
                game.spec(),
                spec -> InputFiles.bundled(game.getClass(), name, in -> read(game, in))
                        .orElse(null));
        return book == null ? Book.EMPTY : book;
    }

    private static Book read(Game game, InputStream in) throws IOException {
        List<String> lines = PastedText.read(in, MOST_KILOBYTES).lines().toList();
        Map<Long, Book.Entry> entries = new HashMap<>();
        boolean named = false;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            if (!PastedText.isData(line)) {
                continue;
            }
            if (named) {
                Map.Entry<Long, Book.Entry> entry = BadInput.at("line " + (i + 1), () -> replay(game, line));
                entries.put(entry.getKey(), entry.getValue());
            } else if (!line.equalsIgnoreCase(game.spec().toString())) {
                throw new BadInput("line " + (i + 1) + ": a book for this game begins " + game.spec() + ", not "
                        + BadInput.quote(line));
            }
            named = true;
        }
        if (!named) {
            throw new BadInput("is empty");
        }
        return new Book(entries);
    }

    private static Map.Entry<Long, Book.Entry> replay(Game game, String text) {
        BookLine line = BookLine.parse(text);
        State state = Moves.reach(game, null, line.moves());
        Book.Entry entry = new Book.Entry(PositionKeys.canonical(game, state), line.outcome());
        state.undo();
        return Map.entry(PositionKeys.canonical(game, state), entry);
    }
}

package agon.tree;

import agon.game.Game;
import agon.game.GameType;
import agon.spec.BadInput;
import agon.spec.Option;
import agon.spec.Settings;
import agon.text.TextFiles;
import com.google.auto.service.AutoService;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Reads {@code tree:file=FILE}. It lies outside the games module so that the other games need no YAML library. */
@AutoService(GameType.class)
public final class TreeType implements GameType {
    private static final int MAX_CHARACTERS = 2_000_000;

    enum Root {
        MAX,
        MIN
    }

    private static final Option<Path> FILE = Option.path("file", "the tree, in JSON or YAML");
    private static final Option<Root> ROOT =
            Option.choice("root", "max or min: who moves first in a tree of plain lists", Root.class);

    @Override
    public String name() {
        return "tree";
    }

    @Override
    public String summary() {
        return "A game tree that is written out in a file, for tracing a search.";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(FILE, ROOT);
    }

    @Override
    public Game create(Settings settings) {
        Path file = settings.get(FILE);
        int first = settings.find(ROOT).orElse(Root.MAX) == Root.MAX ? 0 : 1;
        String text = TextFiles.readAll(file, MAX_CHARACTERS);
        boolean json = file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
        return BadInput.at(
                file.toString(), () -> new TreeReader(Outline.parse(text, json)).game(settings.spec(), first));
    }
}

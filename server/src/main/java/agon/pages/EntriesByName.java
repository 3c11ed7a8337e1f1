package agon.pages;

import agon.access.BotNames;
import agon.store.Appearances;
import agon.store.Appearances.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds where a name is entered. A bot may spell its name differently each time, or be entered under another one. */
final class EntriesByName {
    private static final int MOST = 50;

    private final Appearances appearances;

    /** By the bot's key. SQL can't fold names as {@link BotNames} does, so they are all folded here, once. */
    private final Map<String, List<Entry>> remote = new HashMap<>();

    private String revision = "";

    EntriesByName(Appearances appearances) {
        this.appearances = appearances;
    }

    /** The ladders and then the tournaments, newest first, each once. */
    List<Entry> of(String name) {
        Map<Long, Entry> entries = new HashMap<>();
        Stream.concat(appearances.entries(name, MOST).stream(), ofBot(BotNames.key(name)).stream())
                .forEach(entry -> entries.putIfAbsent(entry.id(), entry));
        return entries.values().stream()
                .sorted(Comparator.comparing(Entry::isLadder)
                        .thenComparingLong(Entry::id)
                        .reversed())
                .limit(MOST)
                .toList();
    }

    private synchronized List<Entry> ofBot(String key) {
        String now = appearances.revision();
        if (!now.equals(revision)) {
            remote.clear();
            appearances.eachRemoteEntry(
                    (bot, entry) -> remote.computeIfAbsent(BotNames.key(bot), first -> new ArrayList<>())
                            .add(entry));
            revision = now;
        }
        return List.copyOf(remote.getOrDefault(key, List.of()));
    }
}

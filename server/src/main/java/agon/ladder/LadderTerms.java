package agon.ladder;

import agon.agent.Catalog;
import agon.definition.Budgets;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.game.Game;
import agon.json.Json;
import agon.spec.Origin;
import agon.store.Store;
import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a ladder must remember of its file that a definition doesn't hold.
 *
 * @param entered how many entrants the file has; bots that join later follow them
 * @param keys those that give such bots their time, and that say where code comes from and how it runs
 * @param folder the one that {@code agents-from} and {@code command} start in
 */
public record LadderTerms(
        int entered,
        @JsonAlias("times") Map<Key, String> keys,
        @Nullable String folder) {
    private static final List<Key> KEPT = List.of(
            Key.MOVE_TIME,
            Key.CLOCK,
            Key.GRACE,
            Key.LAG,
            Key.SUBMISSIONS,
            Key.AGENTS_FROM,
            Key.COMMAND,
            Key.SANDBOX,
            Key.MEMORY);

    static LadderTerms of(Definition definition, Draft draft) {
        Map<Key, String> keys = new EnumMap<>(Key.class);
        KEPT.forEach(key -> draft.get(key).ifPresent(value -> keys.put(key, value.text())));
        String folder = draft.get(Key.AGENTS_FROM)
                .or(() -> draft.get(Key.COMMAND))
                .map(value -> value.origin().resolve("").toString())
                .orElse(null);
        return new LadderTerms(definition.entrants().size(), keys, folder);
    }

    public static LadderTerms load(Store store, long ladder) {
        return store.server().terms(ladder).map(LadderTerms::parse).orElse(new LadderTerms(0, Map.of(), null));
    }

    void save(Store store, long ladder) {
        store.server().addTerms(ladder, Json.write(this));
    }

    /** The keys, as if the file were read again. */
    public Draft draft() {
        Origin origin = folder == null ? Origin.HERE : new Origin(Path.of(folder));
        Draft draft = new Draft();
        keys.forEach((key, text) -> draft.set(key, new Draft.Value(text, key.toString(), origin)));
        return draft;
    }

    public Budgets budgets(Game game, Catalog catalog) {
        return new Budgets(draft(), game, catalog);
    }

    private static LadderTerms parse(String json) {
        try {
            return Json.MAPPER.readValue(json, LadderTerms.class);
        } catch (JsonProcessingException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }
}

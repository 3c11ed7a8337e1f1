package agon.ladder;

import agon.agent.Catalog;
import agon.definition.Budgets;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.game.Game;
import agon.json.Json;
import agon.store.Store;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * What a ladder must remember of its file that a definition doesn't hold.
 *
 * @param entered how many entrants the file has; bots that join later follow them
 * @param times the keys that give those bots their time
 */
record LadderTerms(int entered, Map<Key, String> times) {
    static LadderTerms of(Definition definition, Draft draft) {
        Map<Key, String> times = new EnumMap<>(Key.class);
        for (Key key : List.of(Key.MOVE_TIME, Key.CLOCK, Key.GRACE, Key.LAG)) {
            draft.get(key).ifPresent(value -> times.put(key, value.text()));
        }
        return new LadderTerms(definition.entrants().size(), times);
    }

    static LadderTerms load(Store store, long ladder) {
        return store.server().terms(ladder).map(LadderTerms::parse).orElse(new LadderTerms(0, Map.of()));
    }

    void save(Store store, long ladder) {
        store.server().addTerms(ladder, Json.write(this));
    }

    Budgets budgets(Game game, Catalog catalog) {
        Draft draft = new Draft();
        times.forEach(draft::set);
        return new Budgets(draft, game, catalog);
    }

    private static LadderTerms parse(String json) {
        try {
            return Json.MAPPER.readValue(json, LadderTerms.class);
        } catch (JsonProcessingException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }
}

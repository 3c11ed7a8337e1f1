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
record Terms(int entered, Map<Key, String> times) {
    static Terms of(Definition definition, Draft draft) {
        Map<Key, String> times = new EnumMap<>(Key.class);
        for (Key key : List.of(Key.MOVE_TIME, Key.CLOCK, Key.GRACE, Key.LAG)) {
            draft.get(key).ifPresent(value -> times.put(key, value.text()));
        }
        return new Terms(definition.entrants().size(), times);
    }

    static Terms load(Store store, long ladder) {
        return store.server().terms(ladder).map(Terms::parse).orElse(new Terms(0, Map.of()));
    }

    void save(Store store, long ladder) {
        store.server().addTerms(ladder, Json.write(this));
    }

    Budgets budgets(Game game, Catalog catalog) {
        Draft draft = new Draft();
        times.forEach(draft::set);
        return new Budgets(draft, game, catalog);
    }

    private static Terms parse(String json) {
        try {
            return Json.MAPPER.readValue(json, Terms.class);
        } catch (JsonProcessingException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }
}

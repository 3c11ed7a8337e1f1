package agon.hosting;

import agon.access.Accounts;
import agon.definition.Draft;
import agon.definition.Key;
import agon.json.Json;
import agon.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Which tournament each served file began, so that a server restarted by the same command line doesn't begin it again.
 * A file whose values have changed is a new tournament.
 */
record ServedFiles(Store store) {
    Optional<Long> find(Draft draft) {
        return store.server().served(digest(draft));
    }

    void add(Draft draft, long tournament) {
        store.server().addServed(digest(draft), tournament);
    }

    private static String digest(Draft draft) {
        List<String> values = new ArrayList<>();
        for (Key key : Key.values()) {
            draft.get(key).ifPresent(value -> values.add(key + "=" + value.text()));
        }
        draft.entries()
                .forEach(entry -> values.add(entry.name() + "=" + entry.spec().text()));
        return Accounts.hash(Json.write(values));
    }
}

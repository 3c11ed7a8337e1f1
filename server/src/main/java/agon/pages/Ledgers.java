package agon.pages;

import agon.definition.Definition;
import agon.store.Store;
import agon.store.Tournament;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** The ledgers of the tournaments that were looked at last. Any thread may call it. */
final class Ledgers {
    private static final int KEPT = 32;

    /** A ladder never ends, so its ledger has only so many of its latest matches. */
    private static final int LADDER_MATCHES = 100_000;

    private final Map<Long, Ledger> recent = new LinkedHashMap<>(KEPT, 0.75f, true);
    private final Store store;

    Ledgers(Store store) {
        this.store = store;
    }

    /** Answers a question from a ledger that is up to date, and that nothing changes meanwhile. */
    <T> T read(Tournament tournament, Function<Ledger, T> question) {
        Ledger ledger = of(tournament);
        synchronized (ledger) {
            ledger.update(tournament, store);
            return question.apply(ledger);
        }
    }

    private synchronized Ledger of(Tournament tournament) {
        Definition definition = tournament.definition();
        int matches = definition.format().takesNewcomers() ? LADDER_MATCHES : Integer.MAX_VALUE;
        Ledger ledger = recent.computeIfAbsent(tournament.id(), id -> new Ledger(definition.seats(), matches));
        if (recent.size() > KEPT) {
            recent.remove(recent.keySet().iterator().next());
        }
        return ledger;
    }
}

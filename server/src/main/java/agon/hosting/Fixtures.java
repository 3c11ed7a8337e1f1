package agon.hosting;

import agon.clock.Timekeeper;
import agon.lobby.Bot;
import agon.lobby.Entries;
import agon.lobby.Lobby;
import agon.lobby.Matchmaker;
import agon.match.Entrant;
import agon.match.Setup;
import agon.spec.BadInput;
import agon.store.Departure;
import agon.store.Store;
import agon.store.Tournament;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A tournament's fixtures that wait for their bots to be here and free. It belongs to the lobby's thread. */
final class Fixtures implements Matchmaker {
    private static final Logger LOG = LoggerFactory.getLogger(Fixtures.class);

    /** A fixture that its run may give up on while it waits. */
    interface Waiting {
        Setup setup();

        boolean isCancelled();

        /** Starts the match, with these bots by seat. */
        void start(Map<Integer, Bot> bots);
    }

    /** A remote entry. Its fixtures are queued by pairing, so that finding a playable one skips whole queues. */
    private static final class Place {
        final Entries.Entry entry;
        final Map<Set<Place>, Queue<Waiting>> pairings = new HashMap<>();
        long awaitedSince = Timekeeper.system().now();

        @Nullable
        Bot bot;

        Place(Entries.Entry entry) {
            this.entry = entry;
        }

        /** Forgets the fixtures that were given up, and says whether any remain. */
        boolean isAwaited() {
            pairings.values().removeIf(queue -> {
                while (!queue.isEmpty() && queue.element().isCancelled()) {
                    queue.remove();
                }
                return queue.isEmpty();
            });
            return !pairings.isEmpty();
        }
    }

    private final Store store;
    private final Lobby lobby;
    private final Tournament tournament;
    private final Entries entries;
    private final Map<String, Place> byName = new HashMap<>();

    Fixtures(Store store, Lobby lobby, Tournament tournament) {
        this.store = store;
        this.lobby = lobby;
        this.tournament = tournament;
        entries = new Entries(store, tournament);
        entries.all().forEach(entry -> byName.put(entry.entrant().name(), new Place(entry)));
    }

    void add(Waiting fixture) {
        Set<Place> pairing = new HashSet<>(4);
        for (Entrant entrant : fixture.setup().seats()) {
            if (entrant.kind() == Entrant.Kind.REMOTE) {
                pairing.add(place(entrant));
            }
        }
        Queue<Waiting> queue = pairing.iterator().next().pairings.get(pairing);
        // An empty queue may be forgotten already by some of its places.
        if (queue == null || queue.isEmpty()) {
            queue = new ArrayDeque<>(2);
            for (Place place : pairing) {
                place.pairings.put(pairing, queue);
                wake(place);
            }
        }
        queue.add(fixture);
    }

    @Override
    public void arrived(Bot bot) {
        Entries.Entry entry = entries.of(bot);
        if (entry != null) {
            place(entry.entrant()).bot = bot;
        }
    }

    @Override
    public boolean offer(Bot bot) {
        Entries.Entry entry = entries.of(bot);
        if (entry == null) {
            return false;
        }
        Place place = place(entry.entrant());
        while (place.isAwaited() && bot.hasVacancy() && startEarliest(place)) {}
        // Its opponents are only busy. If it took other matches meanwhile, they might never be free together.
        return place.pairings.keySet().stream()
                .anyMatch(pairing -> pairing.stream().allMatch(other -> other.bot != null));
    }

    @Override
    public void settle() {
        entries.save();
    }

    @Override
    public void tick(long now) {
        boolean anyLeft = false;
        for (Place place : byName.values()) {
            if (place.bot != null && !place.bot.isPresent()) {
                place.bot = null;
                anyLeft = true;
            }
            if (place.bot != null || place.pairings.isEmpty()) {
                place.awaitedSince = now;
            } else if (now - place.awaitedSince
                    > tournament.definition().patience().toNanos()) {
                place.awaitedSince = now;
                giveUpOn(place);
            }
        }
        if (anyLeft) {
            byName.values().forEach(this::wake);
        }
    }

    private boolean startEarliest(Place place) {
        Queue<Waiting> earliest = null;
        for (Map.Entry<Set<Place>, Queue<Waiting>> pairing : place.pairings.entrySet()) {
            Queue<Waiting> queue = pairing.getValue();
            if ((earliest == null || number(queue) < number(earliest)) && isFree(pairing.getKey())) {
                earliest = queue;
            }
        }
        if (earliest != null) {
            start(earliest.remove());
        }
        return earliest != null;
    }

    private void start(Waiting fixture) {
        List<Entrant> seats = fixture.setup().seats();
        Map<Integer, Bot> bots = new HashMap<>();
        for (int seat = 0; seat < seats.size(); seat++) {
            if (seats.get(seat).kind() == Entrant.Kind.REMOTE) {
                Place place = place(seats.get(seat));
                Bot bot = Objects.requireNonNull(place.bot);
                entries.fill(place.entry, bot);
                bots.put(seat, bot);
            }
        }
        fixture.start(bots);
    }

    private void giveUpOn(Place place) {
        int number = place.entry.number();
        if (place.isAwaited()
                && !store.tournaments().departures(tournament.id()).containsKey(number)) {
            LOG.warn(
                    "{} is absent from tournament {}",
                    BadInput.quote(place.entry.entrant().name()),
                    tournament.id());
            store.tournaments().depart(tournament.id(), number, Departure.ABSENT);
        }
    }

    private void wake(Place place) {
        if (place.bot != null) {
            lobby.wake(place.bot);
        }
    }

    private Place place(Entrant entrant) {
        return Objects.requireNonNull(byName.get(entrant.name()));
    }

    private static long number(Queue<Waiting> queue) {
        return queue.element().setup().id();
    }

    private static boolean isFree(Set<Place> pairing) {
        for (Place place : pairing) {
            if (place.bot == null || !place.bot.isPresent() || !place.bot.hasVacancy()) {
                return false;
            }
        }
        return true;
    }
}

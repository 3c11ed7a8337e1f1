package agon.hosting;

import agon.clock.Timekeeper;
import agon.lobby.Bot;
import agon.lobby.Lobby;
import agon.lobby.Matchmaker;
import agon.lobby.RemoteEntries;
import agon.lobby.Reservation;
import agon.match.Entrant;
import agon.spec.BadInput;
import agon.store.Departure;
import agon.store.Store;
import agon.store.Tournament;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A tournament's fixtures that wait for their bots to be here and free. It belongs to the lobby's thread. */
final class WaitingFixtures implements Matchmaker {
    private static final Logger LOG = LoggerFactory.getLogger(WaitingFixtures.class);

    /** A remote entry. Its fixtures are queued by pairing, so that finding a playable one skips whole queues. */
    private static final class Place {
        final RemoteEntries.Entry entry;
        final Map<Set<Place>, Deque<WaitingFixture>> pairings = new HashMap<>();
        long awaitedSince = Timekeeper.system().now();

        /** When it will be given up on, while it is away and needed. Any thread may read it. */
        volatile @Nullable Instant deadline;

        @Nullable
        Bot bot;

        Place(RemoteEntries.Entry entry) {
            this.entry = entry;
        }

        /** As {@link #isAwaited}, but it nearly always looks at one queue only. */
        boolean isNeeded() {
            return pairings.values().stream()
                            .anyMatch(queue ->
                                    !queue.isEmpty() && !queue.element().isCancelled())
                    || isAwaited();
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
    private final RemoteEntries entries;
    private final Map<String, Place> byName = new HashMap<>();

    WaitingFixtures(Store store, Lobby lobby, Tournament tournament) {
        this.store = store;
        this.lobby = lobby;
        this.tournament = tournament;
        entries = new RemoteEntries(store, lobby, tournament);
        entries.all().forEach(entry -> byName.put(entry.entrant().name(), new Place(entry)));
    }

    /** Any thread may ask. The one that is given up on first comes first. */
    List<AwaitedBot> awaited() {
        List<AwaitedBot> awaited = new ArrayList<>();
        byName.forEach((name, place) -> {
            Instant deadline = place.deadline;
            if (deadline != null) {
                awaited.add(new AwaitedBot(name, deadline.toEpochMilli()));
            }
        });
        awaited.sort(Comparator.comparingLong(AwaitedBot::until).thenComparing(AwaitedBot::name));
        return awaited;
    }

    void addLast(WaitingFixture fixture) {
        queueOf(fixture).addLast(fixture);
    }

    void addFirst(WaitingFixture fixture) {
        queueOf(fixture).addFirst(fixture);
    }

    private Deque<WaitingFixture> queueOf(WaitingFixture fixture) {
        Set<Place> pairing = new HashSet<>(4);
        for (Entrant entrant : fixture.setup().seats()) {
            if (entrant.kind() == Entrant.Kind.REMOTE) {
                pairing.add(place(entrant));
            }
        }
        Deque<WaitingFixture> queue = pairing.iterator().next().pairings.get(pairing);
        // An empty queue may be forgotten already by some of its places.
        if (queue == null || queue.isEmpty()) {
            queue = new ArrayDeque<>(2);
            for (Place place : pairing) {
                place.pairings.put(pairing, queue);
                wake(place);
            }
        }
        return queue;
    }

    @Override
    public void arrived(Bot bot) {
        RemoteEntries.Entry entry = entries.of(bot);
        if (entry != null) {
            place(entry.entrant()).bot = bot;
        }
    }

    @Override
    public boolean offer(Bot bot) {
        RemoteEntries.Entry entry = entries.of(bot);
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
        Duration patience = tournament.definition().patience();
        boolean anyLeft = false;
        for (Place place : byName.values()) {
            if (place.bot != null && !place.bot.isPresent()) {
                place.bot = null;
                anyLeft = true;
            }
            if (place.bot != null || !place.isNeeded()) {
                place.awaitedSince = now;
                place.deadline = null;
            } else if (now - place.awaitedSince > patience.toNanos()) {
                place.awaitedSince = now;
                giveUpOn(place);
            } else if (place.deadline == null) {
                place.deadline = Instant.now().plus(patience).minusNanos(now - place.awaitedSince);
            }
        }
        if (anyLeft) {
            byName.values().forEach(this::wake);
        }
    }

    private boolean startEarliest(Place place) {
        Deque<WaitingFixture> earliest = null;
        for (Map.Entry<Set<Place>, Deque<WaitingFixture>> pairing : place.pairings.entrySet()) {
            Deque<WaitingFixture> queue = pairing.getValue();
            if ((earliest == null || number(queue) < number(earliest)) && isFree(pairing.getKey())) {
                earliest = queue;
            }
        }
        if (earliest != null) {
            start(earliest.remove());
        }
        return earliest != null;
    }

    private void start(WaitingFixture fixture) {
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
        fixture.start(lobby.liveMatches(), tournament.id(), new Reservation(bots));
    }

    private void giveUpOn(Place place) {
        int number = place.entry.number();
        if (place.isAwaited()) {
            lobby.write(() -> {
                if (!store.tournaments().departures(tournament.id()).containsKey(number)) {
                    LOG.warn(
                            "{} is absent from tournament {}",
                            BadInput.quote(place.entry.entrant().name()),
                            tournament.id());
                    store.tournaments().depart(tournament.id(), number, Departure.ABSENT);
                }
            });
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

    private static long number(Deque<WaitingFixture> queue) {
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

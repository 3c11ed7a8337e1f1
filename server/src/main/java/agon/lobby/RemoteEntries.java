package agon.lobby;

import agon.access.BotNames;
import agon.match.Entrant;
import agon.store.GuestEntries;
import agon.store.Store;
import agon.store.Tournament;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which bot fills each remote entry of a tournament or ladder. It belongs to the lobby's thread. */
public final class RemoteEntries {
    /** A remote entrant with its number, and the key of the bot that it names. */
    public record Entry(int number, Entrant entrant, String key) {}

    private final Lobby lobby;
    private final long tournament;
    private final GuestEntries stored;
    private final Map<String, Entry> byKey = new HashMap<>();
    private final Set<Integer> ofGuests;
    private final Map<Integer, String> unsaved = new HashMap<>();

    public RemoteEntries(Store store, Lobby lobby, Tournament tournament) {
        this.lobby = lobby;
        this.tournament = tournament.id();
        stored = store.guestEntries();
        ofGuests = new HashSet<>(stored.of(tournament.id()));
        List<Entrant> entrants = tournament.definition().entrants();
        for (int number = 0; number < entrants.size(); number++) {
            if (entrants.get(number).kind() == Entrant.Kind.REMOTE) {
                add(number, entrants.get(number));
            }
        }
    }

    public static String key(Entrant remote) {
        return BotNames.key(remote.spec().argument());
    }

    public Collection<Entry> all() {
        return byKey.values();
    }

    /** Adds an entry, which takes the place of any earlier one for that bot. */
    public Entry add(int number, Entrant entrant) {
        Entry entry = new Entry(number, entrant, key(entrant));
        byKey.put(entry.key(), entry);
        return entry;
    }

    /** The bot's entry. A registered bot never has one that a guest has played from. */
    public @Nullable Entry of(Bot bot) {
        Entry entry = byKey.get(bot.key());
        return entry != null && (bot.isGuest() || !ofGuests.contains(entry.number())) ? entry : null;
    }

    /** Notes that a bot is playing from its entry. */
    public void fill(Entry entry, Bot bot) {
        if (bot.isGuest() && ofGuests.add(entry.number())) {
            unsaved.put(entry.number(), entry.key());
        }
    }

    /** Asks the lobby to store all that {@link #fill} has noted, in one commit. */
    public void save() {
        if (!unsaved.isEmpty()) {
            Map<Integer, String> guests = Map.copyOf(unsaved);
            lobby.write(() -> stored.add(tournament, guests));
            unsaved.clear();
        }
    }
}

package agon.ladder;

import agon.access.BotNames;
import agon.definition.Budgets;
import agon.lobby.Bot;
import agon.lobby.Lobby;
import agon.lobby.OpenSeek;
import agon.lobby.Refused;
import agon.lobby.RemoteEntries;
import agon.match.Entrant;
import agon.message.ErrorCode;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.store.Store;
import agon.store.Tournament;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The bots of one ladder: those that have an entry, and those that are on it now. It belongs to the lobby's thread. */
final class LadderMembers {
    static final int MOST_ENTRIES = 30_000;

    private final RemoteEntries entries;
    private final Store store;
    private final Lobby lobby;
    private final long ladder;
    private final Budgets budgets;
    private final int entered;
    private final boolean takesCode;
    private final IntPredicate isWithdrawn;
    private final Set<String> reservedNames = new HashSet<>();
    private final Map<Integer, Contender> byEntry = new HashMap<>();
    private final Map<Bot, Contender> active = new HashMap<>();

    /** The seeks of the bots whose entries are not yet stored, by the bot's key. */
    private final Map<String, OpenSeek> newcomers = new LinkedHashMap<>();

    private boolean isEntering;

    LadderMembers(
            Store store, Lobby lobby, Tournament ladder, Budgets budgets, LadderTerms terms, IntPredicate isWithdrawn) {
        this.store = store;
        this.lobby = lobby;
        this.ladder = ladder.id();
        this.budgets = budgets;
        this.isWithdrawn = isWithdrawn;
        entered = terms.entered();
        takesCode = terms.draft().takesCode();
        entries = new RemoteEntries(store, lobby, ladder);
        ladder.definition().entrants().stream()
                .filter(entrant -> entrant.kind() != Entrant.Kind.REMOTE)
                .forEach(agent -> reservedNames.add(BotNames.key(agent.name())));
    }

    /** How many bots are on the ladder now. */
    int field() {
        return active.size();
    }

    /** Returns the bot's place on the ladder, or null until its entry is stored. */
    @Nullable
    Contender of(Bot bot) {
        return active.get(bot);
    }

    /** Whether the organiser entered the bot, and it didn't just come along. */
    boolean wasEntered(Bot bot) {
        RemoteEntries.Entry entry = entries.of(bot);
        return entry != null && entry.number() < entered && !isWithdrawn.test(entry.number());
    }

    void join(OpenSeek seek) {
        RemoteEntries.Entry entry = entries.of(seek.bot());
        if (entry != null && isWithdrawn.test(entry.number())) {
            throw new Refused(ErrorCode.UNAUTHORIZED, "the organiser has withdrawn this bot from ladder " + ladder);
        } else if (entry != null) {
            activate(entry, seek);
        } else if (entries.all().size() + newcomers.size() >= MOST_ENTRIES) {
            throw new Refused(ErrorCode.RATE_LIMITED, "a ladder may have at most " + MOST_ENTRIES + " bots");
        } else {
            newcomers.put(seek.bot().key(), seek);
        }
    }

    /** Has the entries of all the bots that are new stored in one commit, after which those bots can play. */
    void save() {
        entries.save();
        if (isEntering || newcomers.isEmpty()) {
            return;
        }
        isEntering = true;
        List<String> keys = List.copyOf(newcomers.keySet());
        List<Entrant> entrants = newcomers.values().stream().map(this::entrant).toList();
        lobby.write(() -> store.tournaments().enter(ladder, entrants), first -> {
            isEntering = false;
            for (int i = 0; i < keys.size(); i++) {
                OpenSeek seek = Objects.requireNonNull(newcomers.remove(keys.get(i)));
                activate(entries.add(first + i, entrants.get(i)), seek);
                lobby.wake(seek.bot());
            }
        });
    }

    /** Forgets the bots that have stopped seeking, and takes out those that the organiser has withdrawn. */
    void review() {
        active.entrySet().removeIf(member -> {
            Contender bot = member.getValue();
            if (bot.seek != null && isWithdrawn.test(bot.number)) {
                bot.seek.drop();
            }
            if (bot.hasLeft()) {
                bot.seek = null;
            }
            return bot.seek == null || bot.seek.bot() != member.getKey();
        });
    }

    private void activate(RemoteEntries.Entry entry, OpenSeek seek) {
        entries.fill(entry, seek.bot());
        Contender bot = byEntry.computeIfAbsent(entry.number(), number -> new Contender(number, entry.entrant()));
        bot.seek = seek;
        active.put(seek.bot(), bot);
    }

    private Entrant entrant(OpenSeek seek) {
        Bot bot = seek.bot();
        // Where code is handed in, the plain name is kept for that.
        String name = takesCode || reservedNames.contains(bot.key()) ? bot.name() + " (bot)" : bot.name();
        return budgets.entrant(name, new Spec("remote", bot.name()), Origin.NETWORK);
    }
}

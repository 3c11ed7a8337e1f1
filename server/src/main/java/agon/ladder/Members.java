package agon.ladder;

import agon.access.BotNames;
import agon.definition.Budgets;
import agon.lobby.Bot;
import agon.lobby.Entries;
import agon.lobby.Refused;
import agon.lobby.Wish;
import agon.match.Entrant;
import agon.message.ErrorCode;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.store.Store;
import agon.store.Tournament;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The bots of one ladder: those that have an entry, and those that are on it now. It belongs to the lobby's thread. */
final class Members {
    static final int MOST_ENTRIES = 30_000;

    private final Entries entries;
    private final Store store;
    private final long ladder;
    private final Budgets budgets;
    private final int entered;
    private final Set<String> reservedNames = new HashSet<>();
    private final Map<Bot, Contender> active = new HashMap<>();
    private final Map<Bot, Wish> newcomers = new LinkedHashMap<>();
    private Set<Integer> withdrawn;

    /** @param entered how many entrants the ladder had when it opened */
    Members(Store store, Tournament ladder, Budgets budgets, int entered) {
        this.entered = entered;
        this.store = store;
        this.ladder = ladder.id();
        this.budgets = budgets;
        entries = new Entries(store, ladder);
        withdrawn = ladder.departures().keySet();
        ladder.definition().entrants().stream()
                .filter(entrant -> entrant.kind() != Entrant.Kind.REMOTE)
                .forEach(agent -> reservedNames.add(BotNames.key(agent.name())));
    }

    /** How many bots are on the ladder now. */
    int field() {
        return active.size();
    }

    /** Null until the bot's entry is stored. */
    @Nullable
    Contender of(Bot bot) {
        return active.get(bot);
    }

    boolean isWithdrawn(int number) {
        return withdrawn.contains(number);
    }

    /** Whether the organiser entered the bot, and it didn't just come along. */
    boolean wasEntered(Bot bot) {
        Entries.Entry entry = entries.of(bot);
        return entry != null && entry.number() < entered && !isWithdrawn(entry.number());
    }

    void join(Wish wish) {
        Entries.Entry entry = entries.of(wish.bot());
        if (entry != null && isWithdrawn(entry.number())) {
            throw new Refused(ErrorCode.UNAUTHORIZED, "the organiser has withdrawn this bot from ladder " + ladder);
        } else if (entry != null) {
            activate(entry, wish);
        } else if (entries.all().size() + newcomers.size() >= MOST_ENTRIES) {
            throw new Refused(ErrorCode.RATE_LIMITED, "a ladder may have at most " + MOST_ENTRIES + " bots");
        } else {
            newcomers.put(wish.bot(), wish);
        }
    }

    /** Stores the entries of all the bots that are new, in one commit, and returns those bots. */
    List<Bot> enterNewcomers() {
        List<Wish> wishes = new ArrayList<>(newcomers.values());
        newcomers.clear();
        if (!wishes.isEmpty()) {
            List<Entrant> entrants = wishes.stream().map(this::entrant).toList();
            int first = store.tournaments().enter(ladder, entrants);
            for (int i = 0; i < wishes.size(); i++) {
                activate(entries.add(first + i, entrants.get(i)), wishes.get(i));
            }
        }
        entries.save();
        return wishes.stream().map(Wish::bot).toList();
    }

    /** Forgets the bots that have stopped seeking, and takes out those that the organiser has withdrawn. */
    void review() {
        withdrawn = store.tournaments().departures(ladder).keySet();
        for (Contender bot : active.values()) {
            if (bot.wish != null && isWithdrawn(bot.number)) {
                bot.wish.drop();
            }
        }
        active.values().removeIf(Contender::hasLeft);
    }

    private void activate(Entries.Entry entry, Wish wish) {
        entries.fill(entry, wish.bot());
        active.computeIfAbsent(wish.bot(), bot -> new Contender(entry.number(), entry.entrant())).wish = wish;
    }

    private Entrant entrant(Wish wish) {
        Bot bot = wish.bot();
        String name = reservedNames.contains(bot.key()) ? bot.name() + " (bot)" : bot.name();
        return budgets.entrant(name, new Spec("remote", bot.name()), Origin.NETWORK);
    }
}

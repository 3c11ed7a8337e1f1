package agon.ladder;

import agon.definition.Definer;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.definition.ScheduleKind;
import agon.game.Game;
import agon.lobby.Pairing;
import agon.local.LocalArena;
import agon.spec.BadInput;
import agon.store.Claim;
import agon.store.Owner;
import agon.store.Store;
import agon.store.Tournament;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A server's ladders. Its calls can be slow, so no event loop may make them. */
public final class Ladders {
    /** Each variant of a game that a bot seeks gets a ladder, and there is no end of variants. */
    static final int MOST_AUTOMATIC = 64;

    private static final Logger LOG = LoggerFactory.getLogger(Ladders.class);

    private final Grounds grounds;
    private final Store store;
    private final LocalArena arena;
    private final Rota rota;
    private final List<Ladder> ladders = new CopyOnWriteArrayList<>();

    public Ladders(Grounds grounds, LocalArena arena) {
        this.grounds = grounds;
        this.store = grounds.store();
        this.arena = arena;
        rota = new Rota(grounds.lobby());
    }

    /** The game's ladder: the latest that an organiser has opened, or else one of the bundled roster. */
    public Pairing of(Game game) {
        return find(game).orElseGet(() -> automatic(game));
    }

    /** Opens the ladder that a draft was settled into, and returns its ID. */
    public long open(Definition definition, Draft draft, Owner owner) {
        Claim claim = store.tournaments().create(definition, owner, new Calibration(definition).size());
        Terms.of(definition, draft).save(store, claim.tournament());
        LOG.info("Ladder {} opened for {}", claim.tournament(), definition.game());
        host(claim);
        return claim.tournament();
    }

    /** Takes up a stored ladder. */
    public void host(Claim claim) {
        Tournament stored = store.tournaments().get(claim.tournament());
        Game game = grounds.catalog().game(stored.definition().game());
        Terms terms = Terms.load(store, stored.id());
        Members members = new Members(store, stored, terms.budgets(game, grounds.catalog()), terms.entered());
        Ladder ladder = new Ladder(grounds, claim, stored, game, members);
        rota.add(ladder::calibrate);
        grounds.lobby().add(ladder);
        ladders.add(ladder);
    }

    public void close() {
        ladders.forEach(Ladder::release);
    }

    private Optional<Ladder> find(Game game) {
        String spec = game.spec().toString();
        return ladders.stream()
                .filter(ladder ->
                        ladder.isOpen() && ladder.stored.definition().game().equals(spec))
                .max(Comparator.<Ladder, Boolean>comparing(ladder -> ladder.stored.owner() != Owner.AUTOMATIC)
                        .thenComparing(ladder -> ladder.stored.id()));
    }

    private synchronized Ladder automatic(Game game) {
        if (find(game).isEmpty()) {
            if (ladders.stream()
                            .filter(ladder -> ladder.stored.owner() == Owner.AUTOMATIC)
                            .count()
                    >= MOST_AUTOMATIC) {
                throw new BadInput("this server has its limit of " + MOST_AUTOMATIC + " ladders, and none is for "
                        + game.spec() + ". Seek an opponent by name");
            }
            Draft draft =
                    new Draft().set(Key.GAME, game.spec().toString()).set(Key.SCHEDULE, ScheduleKind.LADDER.toString());
            Definition definition = new Definer(grounds.catalog()).define(draft);
            definition.entrants().forEach(agent -> arena.check(game, agent));
            open(definition, draft, Owner.AUTOMATIC);
        }
        return find(game).orElseThrow();
    }
}

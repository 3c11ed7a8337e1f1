package agon.game;

import agon.spec.Spec;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The parts of a {@link Game} that are only data. */
public abstract class AbstractGame implements Game {
    private final Spec spec;
    private final int seats;
    private final Traits traits;
    private final List<String> names;
    private final Map<String, Integer> movesByName = new HashMap<>();

    /** {@code names} has the name of every move, in the order of their numbers. */
    protected AbstractGame(Spec spec, int seats, Traits traits, List<String> names) {
        this.spec = spec;
        this.seats = seats;
        this.traits = traits;
        this.names = List.copyOf(names);
        for (int move = 0; move < names.size(); move++) {
            movesByName.put(names.get(move).toLowerCase(Locale.ROOT), move);
        }
    }

    @Override
    public final Spec spec() {
        return spec;
    }

    @Override
    public final int seats() {
        return seats;
    }

    @Override
    public final Traits traits() {
        return traits;
    }

    @Override
    public final String name(int move) {
        return names.get(move);
    }

    @Override
    public final int move(String name) {
        return movesByName.getOrDefault(name.toLowerCase(Locale.ROOT), State.NO_MOVE);
    }
}

package agon.schedule;

import agon.definition.Definition;
import agon.game.Hashes;

/** The uses of a tournament's seed. Each has a stream of its own, whose number stored tournaments depend on. */
enum Seeds {
    OPENINGS(1),
    PUZZLES(2),
    ROUND_CHANCE(3),
    AGENTS(4),
    MATCH_CHANCE(5),
    MATCH_OPENING(6);

    private final long stream;

    Seeds(long stream) {
        this.stream = stream;
    }

    long of(Definition definition, long index) {
        return Hashes.combine(Hashes.combine(definition.seed(), stream), index);
    }
}

package agon.schedule;

import agon.match.MatchRecord;
import agon.match.Setup;
import agon.result.Result;

/**
 * A fixture that is ready for an arena.
 *
 * @param opening as in {@link Result}
 */
public record PreparedFixture(Fixture fixture, Setup setup, int opening) {
    public Result result(MatchRecord record) {
        return Result.of(setup, record, fixture.round(), opening, fixture.players());
    }
}

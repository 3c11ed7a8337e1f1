package agon.review;

/**
 * What a review says of one move.
 *
 * @param best a better move, or the one played if none is known
 * @param cost the value that the move gave away, on the scale of the champion's search; 0 for a proof
 * @param comment a clause for people, such as "a1 loses, and only a5 wins"
 */
public record Judgement(PlayedMove played, int best, Verdict verdict, Basis basis, double cost, String comment) {
    /** What a judgement rests on. */
    public enum Basis {
        PROOF,
        SEARCH,
        /** The time ran out before the move was looked at. */
        NOTHING
    }

    static Judgement ok(PlayedMove played, Basis basis, String comment) {
        return new Judgement(played, played.move(), Verdict.OK, basis, 0, comment);
    }
}

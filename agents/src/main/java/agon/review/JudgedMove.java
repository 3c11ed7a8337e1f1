package agon.review;

import agon.game.Game;
import agon.review.Judgement.Basis;

/** A {@link Judgement} as JSON, with its moves named. */
public record JudgedMove(
        int ply,
        int seat,
        String move,
        String best,
        String verdict,
        boolean proved,
        boolean judged,
        double cost,
        String comment) {
    public static JudgedMove of(Game game, Judgement judgement) {
        PlayedMove played = judgement.played();
        return new JudgedMove(
                played.ply(),
                played.seat(),
                game.name(played.move()),
                game.name(judgement.best()),
                judgement.verdict().word(),
                judgement.basis() == Basis.PROOF,
                judgement.basis() != Basis.NOTHING,
                judgement.cost(),
                judgement.comment());
    }
}

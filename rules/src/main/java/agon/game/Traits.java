package agon.game;

/**
 * What agents and tournaments need to know of a game without knowing the game.
 *
 * @param chance whether {@link State#CHANCE} ever moves
 * @param moveCodes bounds how many moves are legal at once. Every move is a number below it, except in
 *     {@link ExternalRules}
 * @param typicalMoves about how many moves one seat makes in a match, for dividing a clock and estimating a run
 * @param openingPlies how many random plies start a round unless a tournament says otherwise
 * @param heuristic the name of the heuristic, or the formula, that an agent with no {@code eval} uses
 */
public record Traits(
        Scoring scoring, boolean chance, int moveCodes, int typicalMoves, int openingPlies, String heuristic) {}

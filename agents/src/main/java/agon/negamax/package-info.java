/**
 * The {@code id} agent. {@link agon.negamax.Negamax} is alpha-beta with each {@link agon.negamax.Technique} that has
 * proved its worth in matches. {@link agon.negamax.SelectiveNegamax} takes its place where the heuristic also rates moves.
 */
@NullMarked
package agon.negamax;

import org.jspecify.annotations.NullMarked;

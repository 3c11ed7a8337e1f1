/**
 * The {@code id} agent: iterative deepening over alpha-beta, with each {@link agon.deepening.Technique} that has proved
 * its worth. {@link agon.deepening.Deepening} runs the iterations and {@link agon.deepening.Negamax} searches the tree.
 */
@NullMarked
package agon.deepening;

import org.jspecify.annotations.NullMarked;

/** Monte Carlo tree search, which values moves by playing matches out at random and so needs no heuristic. */
@NullMarked
package agon.mcts;

import org.jspecify.annotations.NullMarked;

/** Learns a heuristic's weights by self-play. A game brings the method as a {@link agon.train.Trainer}, and {@link
 * agon.train.Training} gives it threads, seeds, checkpoints and a learning curve. */
@NullMarked
package agon.train;

import org.jspecify.annotations.NullMarked;

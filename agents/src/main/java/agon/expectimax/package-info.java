/**
 * The {@code expectimax} agent: the textbook's search made fast by a cache, a cutoff for unlikely lines, pruning and
 * threads. Depth counts decisions only.
 */
@NullMarked
package agon.expectimax;

import org.jspecify.annotations.NullMarked;

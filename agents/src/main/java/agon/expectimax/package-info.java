/**
 * Search in games with chance: a seat takes its best move, and chance is worth the mean of its outcomes. Depth counts
 * decisions only, and lines that are too unlikely are judged early.
 */
@NullMarked
package agon.expectimax;

import org.jspecify.annotations.NullMarked;

/**
 * The searches of a first course, each as the books give it, so that its work can be checked by hand. Read {@link
 * agon.textbook.Minimax}, {@link agon.textbook.AlphaBeta}, {@link agon.textbook.Expectimax} and {@link
 * agon.textbook.MaxN} in that order. The fast searches are tested against them.
 */
@NullMarked
package agon.textbook;

import org.jspecify.annotations.NullMarked;

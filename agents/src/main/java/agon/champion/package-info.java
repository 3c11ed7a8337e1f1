/**
 * The {@code champion} agent: the strongest set-up measured for each game, and, where the game can be solved, a book
 * and the solver in front of it.
 */
@NullMarked
package agon.champion;

import org.jspecify.annotations.NullMarked;

/** Folds results, one at a time and in any order, into a ranking that suits the game. */
@NullMarked
package agon.standings;

import org.jspecify.annotations.NullMarked;

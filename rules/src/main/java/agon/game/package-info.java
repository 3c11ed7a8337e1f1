/**
 * What every game is to the rest of Agon: immutable rules ({@link agon.game.Game}) and a position that moves forwards
 * and backwards ({@link agon.game.State}). The referee and the searches use the same ones.
 */
@NullMarked
package agon.game;

import org.jspecify.annotations.NullMarked;

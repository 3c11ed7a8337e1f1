/** The bots that are connected, what they seek to play, and the matches in progress. */
@NullMarked
package agon.lobby;

import org.jspecify.annotations.NullMarked;

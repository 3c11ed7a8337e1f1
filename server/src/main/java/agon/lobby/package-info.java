/** The bots that are connected, what they wish to play, and the matches in progress. */
@NullMarked
package agon.lobby;

import org.jspecify.annotations.NullMarked;

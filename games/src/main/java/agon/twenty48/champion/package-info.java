/**
 * The strongest player of 2048. Most games are lost just before a big merge, when the large tiles leave ten cells or
 * fewer. There it plays from a table that was solved beforehand, and elsewhere it searches with the network.
 *
 * <p>A position is a board with a slide to be made, and an afterstate is a board between a slide and its spawn.
 */
@NullMarked
package agon.twenty48.champion;

import org.jspecify.annotations.NullMarked;

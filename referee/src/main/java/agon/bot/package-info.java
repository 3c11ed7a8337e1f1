/** The referee's side of the protocol, the same for a program on a pipe and a bot across the world. */
@NullMarked
package agon.bot;

import org.jspecify.annotations.NullMarked;

/** Who may come in: registered bots and their tokens, guests, and the checks that keep loopback local. */
@NullMarked
package agon.access;

import org.jspecify.annotations.NullMarked;

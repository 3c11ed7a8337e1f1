/** Wraps a command so that it can harm nothing: what it sees of this machine, and which limits it has. */
@NullMarked
package agon.sandbox;

import org.jspecify.annotations.NullMarked;

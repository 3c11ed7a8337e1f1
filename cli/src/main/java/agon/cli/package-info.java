/** The entry point: finds the command, runs it, and turns its outcome into an exit status. */
@NullMarked
package agon.cli;

import org.jspecify.annotations.NullMarked;

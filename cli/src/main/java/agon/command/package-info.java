/** One class for each command. A command reads its options, calls the other modules, and prints. */
@NullMarked
package agon.command;

import org.jspecify.annotations.NullMarked;

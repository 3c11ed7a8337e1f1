/**
 * Programs: starting them, keeping them between matches, timing them fairly, and ending them with all that they started.
 * Whatever a program does costs bounded time and memory, and at worst its own match.
 */
@NullMarked
package agon.process;

import org.jspecify.annotations.NullMarked;

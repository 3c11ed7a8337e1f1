/** What users add from outside: jars of games, agents and heuristics, and game trees written in files. */
@NullMarked
package agon.plugin;

import org.jspecify.annotations.NullMarked;

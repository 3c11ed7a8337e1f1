/** Ladders: standing competitions that any bot may join, with the bundled agents as their fixed points. */
@NullMarked
package agon.ladder;

import org.jspecify.annotations.NullMarked;

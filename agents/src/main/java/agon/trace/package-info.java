/** Shows what a search did: the tree that it visited, with values, bounds and the branches that it pruned. */
@NullMarked
package agon.trace;

import org.jspecify.annotations.NullMarked;

/** Help for the just-in-time compiler, so that code written once for every game runs as if written for one. */
@NullMarked
package agon.jit;

import org.jspecify.annotations.NullMarked;

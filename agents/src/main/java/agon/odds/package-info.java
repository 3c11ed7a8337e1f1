/** {@code odds}, a heuristic for queens that was learned from self-play. */
@NullMarked
package agon.odds;

import org.jspecify.annotations.NullMarked;

/** {@code odds}, a heuristic for queens that was learned from self-play. */
@NullMarked
package agon.isolation.odds;

import org.jspecify.annotations.NullMarked;

/** What spectators see: reports, matches as boards, step by step, and the pushing of whatever has changed. */
@NullMarked
package agon.live;

import org.jspecify.annotations.NullMarked;

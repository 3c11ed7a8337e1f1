/** Places where matches are played. A tournament hands over set-ups and gets back records. */
@NullMarked
package agon.arena;

import org.jspecify.annotations.NullMarked;

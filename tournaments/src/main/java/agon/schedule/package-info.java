/** Who meets whom, and from which opening. Nothing here plays or stores a match. */
@NullMarked
package agon.schedule;

import org.jspecify.annotations.NullMarked;

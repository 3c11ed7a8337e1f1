/** The arena whose matches are played by workers. It trusts them with timing, and checks everything else. */
@NullMarked
package agon.coordinator;

import org.jspecify.annotations.NullMarked;

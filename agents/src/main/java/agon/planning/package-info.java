/**
 * The classic searches for a puzzle's solution. They know no puzzle by name, and differ mostly in the order in which
 * they take up positions.
 */
@NullMarked
package agon.planning;

import org.jspecify.annotations.NullMarked;

/** The kinds of competition. Each gives a run its fixtures, and gives a report its ranking and a section of its own. */
@NullMarked
package agon.competition;

import org.jspecify.annotations.NullMarked;

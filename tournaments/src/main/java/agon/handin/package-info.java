/** Reads a class's submissions as Moodle, Canvas, Gradescope or GitHub Classroom delivers them. */
@NullMarked
package agon.handin;

import org.jspecify.annotations.NullMarked;

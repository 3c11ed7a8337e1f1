/** The few facts of a finished match that schedules and standings are made from. */
@NullMarked
package agon.result;

import org.jspecify.annotations.NullMarked;

/** The threads that searches, players and servers run on. */
@NullMarked
package agon.thread;

import org.jspecify.annotations.NullMarked;

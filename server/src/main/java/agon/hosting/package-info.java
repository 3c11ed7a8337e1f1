/** Tournaments on a server, whose fixtures wait for their remote entrants. */
@NullMarked
package agon.hosting;

import org.jspecify.annotations.NullMarked;

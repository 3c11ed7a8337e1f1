/** Playing on a server with an agent or program of this machine, for which the server stands in as referee. */
@NullMarked
package agon.relay;

import org.jspecify.annotations.NullMarked;

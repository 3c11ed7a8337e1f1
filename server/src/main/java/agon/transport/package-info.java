/** The sockets. Netty frames lines and requests here, limits each client, and passes its messages on. */
@NullMarked
package agon.transport;

import org.jspecify.annotations.NullMarked;

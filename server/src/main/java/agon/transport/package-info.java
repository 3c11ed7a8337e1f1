/** The sockets. Netty frames lines and requests here, limits each client, and hands on what they say. */
@NullMarked
package agon.transport;

import org.jspecify.annotations.NullMarked;

/** What bots and servers say to each other in protocol 1, as plain values. docs/protocol.md gives the meanings. */
@NullMarked
package agon.message;

import org.jspecify.annotations.NullMarked;

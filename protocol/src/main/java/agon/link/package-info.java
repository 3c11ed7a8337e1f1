/** What carries messages, whether a pipe, TCP or a WebSocket. It frames them and knows nothing of their meaning. */
@NullMarked
package agon.link;

import org.jspecify.annotations.NullMarked;

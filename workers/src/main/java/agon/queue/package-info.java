/**
 * The queue between a coordinator and its workers. Apache ActiveMQ Artemis does the queueing, acknowledging and
 * redelivering; this package only sets it up and connects to it.
 */
@NullMarked
package agon.queue;

import org.jspecify.annotations.NullMarked;

/**
 * For writing a bot in Java: give a {@link agon.client.Bot} to a {@link agon.client.Client}, which connects, says
 * hello, seeks, and connects again when it must.
 */
@NullMarked
package agon.client;

import org.jspecify.annotations.NullMarked;

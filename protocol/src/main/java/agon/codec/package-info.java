/**
 * Messages to and from JSON. It uses Jackson's streaming API, since every move passes through here twice and a bot's
 * first one should not wait for data binding to start.
 */
@NullMarked
package agon.codec;

import org.jspecify.annotations.NullMarked;

/** Requests, responses and routes as their handlers see them, with nothing of the network in sight. */
@NullMarked
package agon.http;

import org.jspecify.annotations.NullMarked;

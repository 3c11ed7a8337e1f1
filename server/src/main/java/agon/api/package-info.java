/** The JSON interface, the health check and the metrics. */
@NullMarked
package agon.api;

import org.jspecify.annotations.NullMarked;

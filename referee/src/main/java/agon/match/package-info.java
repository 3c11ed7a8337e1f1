/** One match: how it is set up, the referee that judges it, and the record that it leaves. */
@NullMarked
package agon.match;

import org.jspecify.annotations.NullMarked;

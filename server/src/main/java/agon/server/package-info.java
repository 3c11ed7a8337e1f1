/** Puts the server together, and lets extensions such as the pages add their routes. */
@NullMarked
package agon.server;

import org.jspecify.annotations.NullMarked;

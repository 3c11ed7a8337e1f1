/** Tests that any game must pass, bundled or from a plug-in. They need no test framework. */
@NullMarked
package agon.conformance;

import org.jspecify.annotations.NullMarked;

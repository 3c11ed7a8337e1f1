/** From what a user wrote (a {@link agon.definition.Draft}) to a checked {@link agon.definition.Definition}. */
@NullMarked
package agon.definition;

import org.jspecify.annotations.NullMarked;

/** Users' text on its way in from files and out to tables, where it must stay text. */
@NullMarked
package agon.text;

import org.jspecify.annotations.NullMarked;

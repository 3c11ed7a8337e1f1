/** What travels between a coordinator and a worker, as plain data, and what each checks before believing it. */
@NullMarked
package agon.job;

import org.jspecify.annotations.NullMarked;

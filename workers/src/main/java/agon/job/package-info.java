/** What travels between a coordinator and a worker, as plain data, and the checks that each makes on it. */
@NullMarked
package agon.job;

import org.jspecify.annotations.NullMarked;

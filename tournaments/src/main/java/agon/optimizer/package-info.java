/**
 * Ways to search a box for its best point, when all that can be learnt is how one point fares against another in a few
 * noisy matches. They know nothing of games or specs. Their constants were chosen on the problems in docs/tuning.md.
 */
@NullMarked
package agon.optimizer;

import org.jspecify.annotations.NullMarked;

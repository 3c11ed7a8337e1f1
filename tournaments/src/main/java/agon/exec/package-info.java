/**
 * Games whose rules are a program: {@code --game 'exec:python3 rules.py'}. The program answers questions about positions,
 * and {@link agon.exec.ExecState} makes those answers look like any other game's state.
 */
@NullMarked
package agon.exec;

import org.jspecify.annotations.NullMarked;

/**
 * What the depth-first game searches share. Each is a {@link agon.search.DepthSearch}, and {@link
 * agon.search.IterativeDeepening} makes an agent of it.
 */
@NullMarked
package agon.search;

import org.jspecify.annotations.NullMarked;

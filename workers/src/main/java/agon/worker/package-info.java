/** Playing a coordinator's matches on this machine, if it can play them exactly as the coordinator would. */
@NullMarked
package agon.worker;

import org.jspecify.annotations.NullMarked;

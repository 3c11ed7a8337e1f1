/** JMH benchmarks of the searches. */
@NullMarked
package agon.micro;

import org.jspecify.annotations.NullMarked;

/** What a tournament shows: one {@link agon.report.Report}, and its forms as text, CSV, JSON and HTML. */
@NullMarked
package agon.report;

import org.jspecify.annotations.NullMarked;

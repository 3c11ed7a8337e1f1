package agon.definition;

import agon.match.Version;
import agon.submission.Submission;

/** A version that was handed in to a server, as {@code submitted:*} enters it. */
public record Submitted(String name, Submission code, Version version) {}

package agon.definition;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a round's matches begin: after these moves from this position, or from the game's start if it is null. */
public record Opening(@Nullable String position, List<String> moves) {}

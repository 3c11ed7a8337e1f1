"""Air cargo planning: load, fly and unload until all cargo is delivered. The argument picks a problem from 1 to 3."""

from __future__ import annotations

import sys
from itertools import product
from typing import NamedTuple

import agon

# The three problems of Udacity's planning project: where the cargo and planes are, and where the cargo should be.
PROBLEMS = {
    "1": ("C1@SFO C2@JFK P1@SFO P2@JFK", "C1@JFK C2@SFO"),
    "2": ("C1@SFO C2@JFK C3@ATL P1@SFO P2@JFK P3@ATL", "C1@JFK C2@SFO C3@SFO"),
    "3": ("C1@SFO C2@JFK C3@ATL C4@ORD P1@SFO P2@JFK", "C1@JFK C2@SFO C3@JFK C4@SFO"),
}
START, GOAL = (frozenset(facts.split()) for facts in PROBLEMS[sys.argv[-1] if sys.argv[-1] in PROBLEMS else "1"])
CARGO, PLANES = (sorted(fact[:2] for fact in START if fact[0] == kind) for kind in "CP")
AIRPORTS = sorted({fact[3:] for fact in START})

# As in STRIPS, an action has the facts that it needs, the fact that it adds and the fact that it deletes.
ACTIONS: dict[str, tuple[set[str], str, str]] = {}
for cargo, plane, airport in product(CARGO, PLANES, AIRPORTS):
    landed, waiting, aboard = f"{plane}@{airport}", f"{cargo}@{airport}", f"{cargo}@{plane}"
    ACTIONS[f"load-{cargo}-{plane}-{airport}"] = {landed, waiting}, aboard, waiting
    ACTIONS[f"unload-{cargo}-{plane}-{airport}"] = {landed, aboard}, waiting, aboard
for plane, origin, target in product(PLANES, AIRPORTS, AIRPORTS):
    if origin != target:
        ACTIONS[f"fly-{plane}-{origin}-{target}"] = {f"{plane}@{origin}"}, f"{plane}@{target}", f"{plane}@{origin}"


class Cargo(NamedTuple):
    facts: frozenset[str] = START

    @property
    def seat(self) -> int:
        return agon.OVER if GOAL <= self.facts else 0

    def legal(self) -> list[str]:
        return [] if GOAL <= self.facts else [name for name, (needs, _, _) in ACTIONS.items() if needs <= self.facts]

    def play(self, move: str) -> Cargo:
        _, added, deleted = ACTIONS[move]
        return Cargo(self.facts - {deleted} | {added})

    def scores(self) -> list[float]:
        return [1 if GOAL <= self.facts else 0]

    def view(self) -> agon.View:
        return {"board": [], **dict(sorted((fact[:2], fact[3:]) for fact in self.facts))}

    def features(self, seat: int) -> dict[str, float]:
        """If actions needed nothing, each goal that is still unmet would take just one."""
        return {"ignore_preconditions": len(GOAL - self.facts)}


agon.host(Cargo(), name="cargo", scoring="puzzle", eval="ignore_preconditions")

package agon.handin;

import agon.spec.Origin;
import agon.spec.Spec;

/** One submission of a class, ready to be entered under this name. */
public record HandIn(String name, Spec spec, Origin origin, Receipt receipt) {}

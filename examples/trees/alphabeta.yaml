# MAX and MIN take turns. Once b is known to be worth 2 at most, alpha-beta skips the rest of it.
max:
  a: [3, 12, 8]
  b: [2, 4, 6]
  c: [14, 5, 2]

# Payoffs add up to 9 at most. Seat 0 gets 3 from a, so once seat 1 can take 7 in b, seat 0 will not go there.
players: 3
seat0:
  a: [[3, 3, 3], [4, 2, 3], [3, 1, 5]]
  b: [[1, 7, 1], [5, 4, 0], [0, 8, 1]]
  c: [[4, 4, 1], [6, 2, 1], [0, 3, 6]]

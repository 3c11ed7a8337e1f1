rounds: 5
nodes: 100000
agents:
  random: random
  greedy: greedy
  bfs: bfs
  ucs: ucs
  bestfirst: bestfirst
  astar: astar

rounds: 1
nodes: 5000000
agents:
  random: random
  bfs: bfs
  dfs: dfs
  ids: ids
  ucs: ucs
  bestfirst: bestfirst:eval=litres_off
  astar: astar
  idastar: idastar

rounds: 10
nodes: 2000000
agents:
  random: random
  bfs: bfs
  dfs: dfs
  ids: ids:nodes=50000000
  ucs: ucs
  bidirectional: bidirectional
  bestfirst: bestfirst:eval=manhattan
  astar-misplaced: astar:eval=misplaced
  astar-manhattan: astar:eval=manhattan
  astar-conflicts: astar:eval=conflicts
  idastar-manhattan: idastar:eval=manhattan
  idastar-patterns: idastar:eval=patterns,nodes=1000000000

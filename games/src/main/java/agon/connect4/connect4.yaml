rounds: 30
nodes: 2000
agents:
  random: random
  greedy: greedy:eval=lines
  minimax: minimax:eval=zero,depth=3
  alphabeta: alphabeta:eval=lines,depth=4
  id: id:eval=potential
  mcts: mcts

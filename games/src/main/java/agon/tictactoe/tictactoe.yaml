rounds: 30
nodes: 2000
agents:
  random: random
  greedy: greedy:eval=lines
  minimax: minimax:eval=zero,depth=2
  alphabeta: alphabeta:eval=lines,depth=3
  id: id:eval=lines
  mcts: mcts

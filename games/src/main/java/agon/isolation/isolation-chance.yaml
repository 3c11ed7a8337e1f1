rounds: 20
nodes: 5000
agents:
  random: random
  greedy: greedy:eval=improved
  alphabeta: alphabeta:eval=improved,depth=3
  expectimax: expectimax:eval=improved
  mcts: mcts

rounds: 20
nodes: 2000
agents:
  random: random
  greedy: greedy
  alphabeta: alphabeta
  id: id
  expectimax: expectimax
  mcts: mcts

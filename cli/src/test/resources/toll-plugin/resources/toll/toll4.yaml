rounds: 3
agents:
  Lucky: random
  Thrifty: mcts:nodes=50

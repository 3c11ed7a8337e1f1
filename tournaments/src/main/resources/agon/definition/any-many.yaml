rounds: 2
nodes: 2000
agents:
  random: random
  greedy: greedy
  paranoid: paranoid
  maxn: maxn
  mcts: mcts

rounds: 4
nodes: 2000
agents:
  random: random
  greedy: greedy:eval=improved
  maxn: maxn:eval=improved
  paranoid: paranoid:eval=improved
  mcts: mcts

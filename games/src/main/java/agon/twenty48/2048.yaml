rounds: 20
depth: 2
agents:
  random: random
  greedy: greedy:eval=score
  alphabeta: alphabeta:eval=smooth,depth=4
  empty: expectimax:eval=empty
  snake: expectimax:eval=snake
  monotone: expectimax:eval=monotone
  ntuple: expectimax:eval=ntuple

# Every search and heuristic for 2048, on the same 200 games.
name: 2048 searches and heuristics
game: 2048
rounds: 200
agents:
  random: random
  greedy: greedy:eval=score
  mcts: mcts:nodes=1000
  minimax: minimax:eval=smooth,depth=3
  # The textbook approach, which takes each spawn for an opponent's move.
  alphabeta: alphabeta:eval=smooth,depth=4
  score: expectimax:eval=score,depth=2
  empty: expectimax:eval=empty,depth=2
  smooth: expectimax:eval=smooth,depth=2
  snake: expectimax:eval=snake,depth=2
  monotone: expectimax:eval=monotone,depth=2
  ntuple-1: expectimax:eval=ntuple,depth=1
  ntuple-2: expectimax:eval=ntuple,depth=2

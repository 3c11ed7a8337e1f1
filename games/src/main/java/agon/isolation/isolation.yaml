rounds: 12
nodes: 5000
agents:
  random: random
  mm-open: minimax:eval=open,depth=3
  mm-center: minimax:eval=center,depth=3
  mm-improved: minimax:eval=improved,depth=3
  id-open: id:eval=open
  id-center: id:eval=center
  id-improved: id:eval=improved
  aggressive: id:eval=aggressive
  territory: id:eval=territory

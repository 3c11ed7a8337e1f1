# The tournament of Udacity's Isolation project. Put your own heuristic in AB_Custom.
#
# Udacity's agents get 150 ms a move, in which its Python board reaches about depth 8. A fixed depth gives the same
# strength in a fraction of the time, on every machine.
name: Udacity's Isolation tournament
game: isolation:size=7x7,piece=knight
schedule: gauntlet
rounds: 100
depth: 8
agents:
  AB_Custom: id:eval=own_moves - 2*opp_moves
  Random: random
  MM_Open: minimax:eval=open,depth=3
  MM_Center: minimax:eval=center,depth=3
  MM_Improved: minimax:eval=improved,depth=3
  AB_Open: id:eval=open
  AB_Center: id:eval=center
  AB_Improved: id:eval=improved

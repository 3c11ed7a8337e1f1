# The tournament of Udacity's Isolation project. Put your own heuristic in AB_Custom.
#
# The course's AB players run plain alpha-beta with iterative deepening for 150 ms a move. In that time, students'
# players visit about 20,000 positions with improved_score, and 29,000 with the cheaper center_score. Those are the
# medians of three students' players on Python 3.11 and an AMD EPYC. No fixed depth would do, because they reached
# depth 8 or 9 at first and 12 or more later. These budgets take a few milliseconds, and play alike on every machine.
name: Udacity's Isolation tournament
game: isolation:size=7x7,piece=knight
schedule: gauntlet
rounds: 100
agents:
  AB_Custom: id:eval=own_moves - 2*opp_moves,nodes=20000,off=table+pvs+killers+history+symmetry+reductions+endgame
  Random: random
  MM_Open: minimax:eval=open,depth=3
  MM_Center: minimax:eval=center,depth=3
  MM_Improved: minimax:eval=improved,depth=3
  AB_Open: id:eval=open,nodes=20000,off=table+pvs+killers+history+symmetry+reductions+endgame
  AB_Center: id:eval=center,nodes=29000,off=table+pvs+killers+history+symmetry+reductions+endgame
  AB_Improved: id:eval=improved,nodes=20000,off=table+pvs+killers+history+symmetry+reductions+endgame

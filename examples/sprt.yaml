# Is the change better? Plays until the first agent is shown to be nearer 0 or 20 Elo ahead of the second.
name: Two steps against one
game: isolation:size=7x7,piece=queen
sprt: 0,20
nodes: 2000
agents:
  New: id:eval=own_moves2 - opp_moves2
  Old: id:eval=own_moves - opp_moves

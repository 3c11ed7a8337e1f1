# Is the change better? Plays until the first agent is shown to lead by more than 0 Elo, or by less than 20.
name: Two steps against one
game: isolation:size=7x7,piece=queen
sprt: 0,20
nodes: 2000
agents:
  New: id:eval=own_moves2 - opp_moves2
  Old: id:eval=own_moves - opp_moves

# A formula, a bundled heuristic and a program, at equal time.
name: Isolation heuristics
game: isolation:size=7x7,piece=queen
rounds: 20
move-time: 5ms
agents:
  Improved: id:eval=improved
  Chaser: id:eval=own_moves - 2*opp_moves
  Python: exec:python3 bots/bot.py

"""Prints how many moves a second a plain loop makes in random playouts of a rules file, by CPU time."""

import random
import runpy
import sys
import time

import agon
from agon.games import HOSTED

runpy.run_path(sys.argv[1])
[start] = HOSTED.values()
moves, began = 0, time.process_time()
while time.process_time() - began < float(sys.argv[2]):
    for _ in range(20):
        state = start
        while state.seat != agon.OVER:
            state = state.play(random.choice(state.legal()))
            moves += 1
        state.scores()
print(moves / (time.process_time() - began))

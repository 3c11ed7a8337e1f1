"""Write a bot for Agon: the rules of its games, a clock, and the protocol.

import agon

def choose(state, clock):
    return state.legal()[0]

agon.run(choose)
"""

from agon.bot import Choice, Match, Refused, Resign
from agon.client import connect, run
from agon.clock import Clock
from agon.connect4 import ConnectFour
from agon.games import start
from agon.hosting import host, load_rules
from agon.isolation import Isolation
from agon.state import CHANCE, OVER, State, View
from agon.tictactoe import TicTacToe
from agon.twenty48 import Twenty48

__all__ = [
    "CHANCE",
    "OVER",
    "Choice",
    "Clock",
    "ConnectFour",
    "Isolation",
    "Match",
    "Refused",
    "Resign",
    "State",
    "TicTacToe",
    "Twenty48",
    "View",
    "connect",
    "host",
    "load_rules",
    "run",
    "start",
]

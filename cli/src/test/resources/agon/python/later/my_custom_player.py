"""Players of Udacity's later project, which check what lasts from one turn to the next."""

import time
from queue import Queue

from isolation import Isolation


class CustomPlayer:
    queue: Queue[int]

    def __init__(self, player_id: int) -> None:
        self.player_id = player_id
        self.context = 0
        self.has_moved = False

    def get_action(self, state: Isolation) -> None:
        assert self.player_id == state.player() and not state.terminal_test()
        assert self.context == state.ply_count // 2 and not self.has_moved
        self.context += 1
        self.has_moved = True
        self.queue.put(-1000)
        self.queue.put(state.actions()[0])
        self.context = -1


class Endless(CustomPlayer):
    def get_action(self, state: Isolation) -> None:
        self.queue.put(state.actions()[0])
        time.sleep(600)

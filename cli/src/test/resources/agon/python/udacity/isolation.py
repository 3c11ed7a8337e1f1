"""Stands in for the board of Udacity's project, with only what the players beside it use."""

Square = tuple[int, int]


class Board:
    def __init__(self, first: object, second: object, width: int, height: int) -> None:
        self.players = (first, second)
        self.squares = [(row, column) for row in range(height) for column in range(width)]
        self.moves: list[Square] = []

    @property
    def active_player(self) -> object:
        return self.players[len(self.moves) % 2]

    def apply_move(self, move: Square) -> None:
        assert move in self.get_legal_moves()
        self.moves.append(move)

    def get_legal_moves(self) -> list[Square]:
        free = [square for square in self.squares if square not in self.moves]
        if len(self.moves) < 2:
            return free
        row, column = self.moves[-2]
        return [square for square in free if abs(square[0] - row) * abs(square[1] - column) == 2]

import random
from typing import NamedTuple

from gridarena.mines import Action, Minefield, Player, Point, View, points_around


class Clue(NamedTuple):
    """There are this many mines among these hidden tiles."""

    mines: int
    hidden: set[Point]


def from_two_clues(a: Clue, b: Clue) -> Action | None:
    """A move that the two clues prove together, or None."""
    # TODO: add the rule.
    return None


class MyBot(Player):
    def turn(self, field: Minefield, view: View) -> Action:
        tiles = {
            Point(x, y): tile
            for y, row in enumerate(view.tiles)
            for x, tile in enumerate(row)
        }
        clues = []
        for point, number in tiles.items():
            if not isinstance(number, int) or number == 0:
                continue
            around = points_around(field, point)
            hidden = {each for each in around if tiles[each] == "hidden"}
            marked = [each for each in around if tiles[each] == "marked"]
            if hidden:
                clues.append(Clue(number - len(marked), hidden))

        # With an empty clue, your rule is the two rules of one number.
        clues.insert(0, Clue(0, set()))
        for a in clues:
            for b in clues:
                if move := from_two_clues(a, b):
                    return move

        x, y = random.choice([each for each in tiles if tiles[each] == "hidden"])
        return Action("open", x, y)

import random

from gridarena.mines import Action, Minefield, Player, Point, View, points_around


class MyBot(Player):
    def turn(self, field: Minefield, view: View) -> Action:
        # A tile is "hidden", "marked" or a number.
        tiles = {
            Point(x, y): tile
            for y, row in enumerate(view.tiles)
            for x, tile in enumerate(row)
        }
        for point, number in tiles.items():
            if not isinstance(number, int) or number == 0:
                continue
            around = points_around(field, point)
            hidden = [each for each in around if tiles[each] == "hidden"]
            marked = [each for each in around if tiles[each] == "marked"]
            if not hidden:
                continue

            # TODO: return a move, if one of the two rules gives one.

        x, y = random.choice([each for each in tiles if tiles[each] == "hidden"])
        return Action("open", x, y)

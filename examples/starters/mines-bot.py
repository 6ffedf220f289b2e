import random

from gridarena.mines import Action, Minefield, Player, Point, View, points_around


class MyBot(Player):
    def turn(self, field: Minefield, view: View) -> Action:
        """Called on each turn. view.tiles[y][x] is "hidden", "marked" or an open tile's number."""
        tiles = view.tiles
        points = [Point(x, y) for y in range(field.height) for x in range(field.width)]
        hidden = [Point(x, y) for x, y in points if tiles[y][x] == "hidden"]

        def danger(point: Point) -> int:
            around = [tiles[y][x] for x, y in points_around(field, point)]
            return sum(tile for tile in around if isinstance(tile, int))

        # Guesses where the numbers around are lowest. Can you prove that a tile is safe?
        random.shuffle(hidden)
        x, y = min(hidden, key=danger)
        return Action("open", x, y)

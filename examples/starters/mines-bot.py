import random

from gridarena.mines import Action, Minefield, Player, Point, View, points_around


class MyBot(Player):
    def turn(self, field: Minefield, view: View) -> Action:
        """Called on each turn. view.tiles[y][x] is "hidden", "marked" or an open tile's number."""
        tiles = view.tiles
        points = [Point(x, y) for y in range(field.height) for x in range(field.width)]

        for point in points:
            number = tiles[point.y][point.x]
            if not isinstance(number, int) or number == 0:
                continue
            around = points_around(field, point)
            hidden = [(x, y) for x, y in around if tiles[y][x] == "hidden"]
            mines_left = number - sum(tiles[y][x] == "marked" for x, y in around)
            if hidden and mines_left == 0:
                return Action("open", *hidden[0])
            if hidden and mines_left == len(hidden):
                return Action("mark", *hidden[0])

        # No single number proves anything, so it guesses. What could two numbers prove together?
        hidden = [(x, y) for x, y in points if tiles[y][x] == "hidden"]
        return Action("open", *random.choice(hidden))

"""Two players race each other."""

from pprint import pprint

from pyrat import Game, PlayerSkin

from players.Random2 import Random2
from players.Random3 import Random3

if __name__ == "__main__":
    game = Game(maze_width=13, maze_height=10, nb_cheese=5, trace_length=10)
    game.add_player(Random2(skin=PlayerSkin.RAT), team="Rats")
    game.add_player(Random3(skin=PlayerSkin.PYTHON), team="Pythons")
    stats = game.start()
    pprint({name: each["score"] for name, each in stats["players"].items()})

"""The four sample players look for the same cheese, one after another."""

from pyrat import Game, StartingLocation

from players.Random1 import Random1
from players.Random2 import Random2
from players.Random3 import Random3
from players.Random4 import Random4

if __name__ == "__main__":
    game = Game(
        random_seed=42,
        maze_width=13,
        maze_height=10,
        mud_percentage=0,
        nb_cheese=1,
        trace_length=1000,
        rendering_speed=4,
    )
    for player in [Random1(), Random2(), Random3(), Random4()]:
        game.add_player(player, location=StartingLocation.BOTTOM_LEFT)
        print(player.get_name(), "took", game.start()["turns"], "turns")
        game.reset(keep_players=False)

# Minotaur's Maze: lead the hero, H, to the exit, f, before the minotaur, M, catches them.
# On each turn the player steps with W, A, S or D, and then the minotaur moves.
#
# The program shows the singleton pattern. The hero, the minotaur and this file each call Maze(),
# and all get the same maze. Run it in a folder that has a minomaze.txt.

from hero import Hero
from maze import Maze
from minotaur import Minotaur


def main() -> None:
    """Play one game, until the hero escapes or is caught."""
    maze = Maze()
    hero = Hero()
    minotaur = Minotaur()
    print(f"\n{maze}")
    ending = None
    while ending is None:
        ending = play_turn(hero, minotaur)
        print(f"\n{maze}")
    print(ending)


def play_turn(hero: Hero, minotaur: Minotaur) -> str | None:
    """Move the hero and then the minotaur. Return the last message if that ends the game."""
    moves = {"w": hero.go_up, "a": hero.go_left, "s": hero.go_down, "d": hero.go_right}
    key = ""
    while key not in moves:
        key = input("Choose a Direction (WASD): ").strip().lower()
    in_the_way = moves[key]()
    if in_the_way == "f":
        return "You found the exit!"
    if in_the_way == "*":
        print("You ran into a wall!")
    if in_the_way == "M" or minotaur.move_minotaur() == "H":
        return "The minotaur caught you!"
    return None


if __name__ == "__main__":
    main()

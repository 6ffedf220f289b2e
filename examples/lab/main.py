# Name:
# Date:
# Minotaur's Maze: lead the hero, H, to the exit, f, before the minotaur, M, catches them.


def main() -> None:
    """Construct the Maze, the Hero and the Minotaur, and play turns until the game ends.

    1. Draw the maze.
    2. Ask "Choose a Direction (WASD):" until you get one, in either letter case.
    3. Move the hero. Onto 'f' is a win, and onto 'M' a loss. If it ran into a wall, say so.
    4. Move the minotaur. Onto 'H' is a loss.

    At the end, draw the maze once more, and say who won.
    """
    raise NotImplementedError("write main")


if __name__ == "__main__":
    main()

"""PyRat's enumerations. Members keep its order, which a bot may rely on."""

from enum import Enum


class Action(Enum):
    NOTHING = "nothing"
    NORTH = "north"
    SOUTH = "south"
    EAST = "east"
    WEST = "west"


class PlayerSkin(Enum):
    RAT = "rat"
    PYTHON = "python"
    GHOST = "ghost"
    MARIO = "mario"


class GameMode(Enum):
    """In a MATCH, a late bot misses turns. The others wait for it; SIMULATION shows nothing."""

    MATCH = "match"
    SYNCHRONOUS = "synchronous"
    SEQUENTIAL = "sequential"
    SIMULATION = "simulation"
    # Its name until October 2024.
    STANDARD = "match"


class RenderMode(Enum):
    """GUI is the browser, or the notebook. ANSI and ASCII are the terminal; ANSI has colours."""

    GUI = "gui"
    ANSI = "ansi"
    ASCII = "ascii"
    NO_RENDERING = "no_rendering"


class RandomMazeAlgorithm(Enum):
    HOLES_ON_SIDE = "holes_on_side"
    UNIFORM_HOLES = "uniform_holes"
    BIG_HOLES = "big_holes"


class StartingLocation(Enum):
    CENTER = "center"
    TOP_LEFT = "top_left"
    TOP_RIGHT = "top_right"
    BOTTOM_LEFT = "bottom_left"
    BOTTOM_RIGHT = "bottom_right"
    RANDOM = "random"
    SAME = "same"

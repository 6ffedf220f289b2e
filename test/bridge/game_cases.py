"""pyrat's Game, as scripts use it. game.test.ts runs these in one process, in an empty folder."""

import contextlib
import copy
import io
import json
import os
import pickle
import random
import runpy
import time
import unittest
from pathlib import Path

import gridarena
import numpy
import pyrat
from gridarena.testing import ask_bot
from pyrat import *

TRACES = Path(__file__).parent.parent / "fixtures/pyrat-traces.jsonl"
QUIET = {"render_mode": RenderMode.NO_RENDERING}
# 0 - 1 - 2 - ... - 7
CORRIDOR = {cell: {end: 1 for end in (cell - 1, cell + 1) if 0 <= end < 8} for cell in range(8)}
SMALL = {"maze_width": 6, "maze_height": 5, "nb_cheese": 3}


class Wanderer(Player):
    def preprocessing(self, maze, game_state):
        self.maze, self.first, self.draws = maze, game_state, numpy.random.random()

    def turn(self, maze, game_state):
        here = game_state.player_locations[self.name]
        return maze.locations_to_action(here, random.choice(maze.get_neighbors(here)))


class East(Player):
    def turn(self, maze, game_state):
        return Action.EAST


class Idle(Player):
    def turn(self, maze, game_state):
        return Action.NOTHING


def play(*players, **options):
    """Each player is a team. Returns the stats, and what was printed on each stream."""
    game = Game(**({} if options.keys() & {"game_mode", "render_mode"} else QUIET), **options)
    for player in players:
        game.add_player(player, player.name, 0 if "fixed_maze" in options else StartingLocation.CENTER)
    return started(game)


def started(game):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        stats = game.start()
    return stats, out.getvalue(), err.getvalue()


def race(*players, **options):
    return play(*players, fixed_maze=CORRIDOR, fixed_cheese=[7], **options)


def board_of(**options):
    player = Wanderer()
    game = Game(**QUIET, **SMALL, **options)
    game.add_player(player, location=StartingLocation.RANDOM)
    game.start()
    return player.maze.as_dict(), player.first.player_locations, player.first.cheese


def outcomes(stats, name):
    return {key: count for key, count in stats["players"][name]["actions"].items() if count}


class Diarist(Wanderer):
    """Walks into walls too, and keeps all that it is shown."""

    def preprocessing(self, maze, game_state):
        self.seen = []

    def turn(self, maze, game_state):
        self.seen.append(str(game_state))
        if len(self.seen) == getattr(self, "fails_on", None):
            raise RuntimeError("tired")
        return random.choice(list(Action))


class Play(unittest.TestCase):
    def test_turns_that_the_engine_hears_of_later_are_played_alike(self):
        def record(count, fails_on, **options):
            players = [Diarist(name) for name in "ab"[:count]]
            players[-1].fails_on = fails_on
            game = Game(**QUIET, **SMALL, mud_percentage=40.0, mud_range=(2, 3), **options)
            for player in players:
                game.add_player(player, player.name)
            started(game)
            game.save_replay("alike.json")
            return [player.seen for player in players], Path("alike.json").read_text()

        # With deadlines, the engine hears of every turn at once.
        timed = {"game_mode": GameMode.MATCH, "turn_time": 600.0, "preprocessing_time": 600.0}
        for seed in range(24):
            case = 1 + seed % 2, 9 if seed % 3 == 0 else None
            options = {"random_seed": seed, "max_turns": 5 + 7 * seed}
            untimed = record(*case, **options, game_mode=GameMode.SEQUENTIAL)
            self.assertEqual(untimed, record(*case, **options, **timed))

    def test_games_recorded_from_pyrat_give_its_stats(self):
        traces = [json.loads(line) for line in TRACES.read_text().splitlines()]
        traces = [trace for trace in traces if "float-end" not in trace["tags"]]
        self.assertGreater(len(traces), 10)
        for trace in traces:
            cells = {int(a): {int(b): w for b, w in ends.items()} for a, ends in trace["maze"].items()}
            maze = MazeFromDict(cells, trace["width"], trace["height"])
            game = Game(fixed_maze=maze, fixed_cheese=trace["cheese"], game_mode=GameMode.SIMULATION)

            class Recorded(Player):
                def turn(self, maze, game_state):
                    return Action(trace["turns"][game_state.turn - 1]["actions"][self.name])

            for each in trace["players"]:
                game.add_player(Recorded(each["name"]), each["team"], each["start"])
            stats = game.start()
            self.assertEqual(stats["turns"], len(trace["turns"]))
            for name, each in stats["players"].items():
                self.assertEqual(each["actions"], trace["action_counts"][name])
                self.assertEqual(each["score"], trace["turns"][-1]["after"]["scores"][name])
                self.assertEqual(len(each["turn_durations"]), stats["turns"] - each["actions"]["mud"])

    def test_the_scripts_own_object_plays_each_phase(self):
        class Diarist(East):
            calls = []

            def preprocessing(self, maze, game_state):
                self.calls.append(game_state.turn)
                maze.remove_vertex(3)
                game_state.cheese.clear()

            def postprocessing(self, maze, game_state, stats):
                self.calls += [game_state.turn, maze.i_exists(3), stats.pop("turns")]

        diarist = Diarist()
        stats, _, _ = race(diarist, Idle())
        self.assertEqual(diarist.calls, [0, 8, False, 7])
        self.assertEqual(stats["turns"], 7)
        mine = stats["players"]["Diarist"]
        self.assertEqual((repr(mine["score"]), mine["team"]), ("1.0", "Diarist"))
        self.assertIsInstance(mine["preprocessing_duration"], float)
        self.assertEqual(list(mine), ["score", "preprocessing_duration", "turn_durations", "team", "actions"])

    def test_players_with_no_team_cooperate_from_where_they_were_put(self):
        game = Game(**QUIET, **SMALL, cell_percentage=100)
        places = ["CENTER", "TOP_LEFT", "TOP_RIGHT", "SAME", "BOTTOM_LEFT", "BOTTOM_RIGHT"]
        for place in places:
            game.add_player(Wanderer(place), location=StartingLocation[place])
        game.add_player(last := Wanderer("cell"), location=numpy.int64(7))
        game.start()
        self.assertEqual(list(last.first.player_locations.values()), [15, 0, 5, 5, 24, 29, 7])
        self.assertEqual(last.first.teams, {"": [*places, "cell"]})

    def test_a_built_in_bot_plays(self):
        stats, _, _ = play(Idle(), BuiltInPlayer("greedy"), **SMALL)
        self.assertEqual([each["score"] for each in stats["players"].values()], [0, 2])
        with self.assertRaisesRegex(AssertionError, "champion.*nobody"):
            Game().add_player(BuiltInPlayer("nobody"))

    def test_idle_bots_end_and_say_why(self):
        stats, out, err = race(Idle("A"), Idle("B"), max_turns=300, render_mode=RenderMode.ASCII)
        self.assertEqual(stats["turns"], 300)
        self.assertIn("stopped after 300 turns", err)
        self.assertIn("Turn 300,", out)
        self.assertNotIn("Turn 100,", out)

    def test_a_game_must_be_reset_and_may_be_copied(self):
        game = Game(**QUIET, **SMALL, random_seed=3)
        self.assertRaisesRegex(AssertionError, "no player", game.start)
        game.add_player(Wanderer())
        turns = game.start()["turns"]
        self.assertRaisesRegex(AssertionError, "reset", game.start)
        game.reset()
        for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
            self.assertEqual(twin.start()["turns"], turns)
        game.reset(keep_players=False)
        self.assertRaisesRegex(AssertionError, "no player", game.start)


class Deadlines(unittest.TestCase):
    """The clock is the test's own, so that no time passes."""

    def setUp(self):
        from pyrat._game import match

        self.now = 0.0
        self.addCleanup(setattr, match, "perf_counter", match.perf_counter)
        match.perf_counter = lambda: self.now

    def slow(self, seconds_by_turn):
        test = self

        class Slow(East):
            asked = []

            def preprocessing(self, maze, game_state):
                test.now += seconds_by_turn.get(0, 0)

            def turn(self, maze, game_state):
                self.asked.append(game_state.turn)
                test.now += seconds_by_turn.get(game_state.turn, 0)
                return Action.EAST

        return Slow()

    def test_in_a_match_a_late_action_is_played_when_it_comes(self):
        stats, _, _ = race(slow := self.slow({2: 0.25}), Idle())
        self.assertEqual(slow.asked, [1, 2, 5, 6, 7, 8, 9])
        self.assertEqual(outcomes(stats, "Slow"), {"east": 7, "miss": 2})

    def test_late_preprocessing_costs_the_first_turns(self):
        stats, _, _ = race(slow := self.slow({0: 3.15}), Idle())
        self.assertEqual(slow.asked[0], 3)
        self.assertEqual(outcomes(stats, "Slow"), {"east": 7, "miss": 3})

    def test_nobody_is_late_in_other_modes_or_with_no_time_given(self):
        modes = [{"game_mode": mode, **QUIET} for mode in (GameMode.SYNCHRONOUS, GameMode.SEQUENTIAL)]
        for options in [*modes, {"turn_time": 0, "preprocessing_time": 0}]:
            stats, _, _ = race(self.slow({0: 9, 2: 9}), Idle(), **options)
            self.assertEqual(outcomes(stats, "Slow"), {"east": 7})
        self.assertEqual(outcomes(race(self.slow({2: 9}))[0], "Slow"), {"east": 7})


class Faulty(East):
    def __init__(self, fault):
        super().__init__()
        self.fault = fault

    def turn(self, maze, game_state):
        return self.fault() if game_state.turn in (3, 4) else Action.EAST


class Errors(unittest.TestCase):
    def test_an_error_ends_the_game_and_names_player_file_and_line(self):
        divide, leave = lambda: 1 / 0, lambda: exit(3)
        here = divide.__code__.co_firstlineno
        for fault, words, line in [
            (divide, "ZeroDivisionError", here),
            (leave, r"exit\(3\)", here),
            (lambda: "north", "must return an Action", Faulty.turn.__code__.co_firstlineno),
        ]:
            stats, _, err = race(Faulty(fault), save_game=True, save_path="never")
            self.assertEqual(stats, {})
            self.assertRegex(err, rf"Faulty has crashed on turn 3: .*{words}.*game_cases.py, line {line}")
        self.assertFalse(os.path.exists("never"))

    def test_an_error_after_the_game_discards_its_stats(self):
        class Sore(East):
            def postprocessing(self, maze, game_state, stats):
                raise ValueError("no")

        stats, _, err = race(Sore())
        self.assertEqual(stats, {})
        self.assertIn("Sore has crashed in postprocessing: ValueError: no", err)

    def test_with_continue_on_error_it_is_counted_and_shown_once(self):
        stats, _, err = race(Faulty(lambda: 1 / 0), continue_on_error=True)
        self.assertEqual(outcomes(stats, "Faulty"), {"east": 7, "error": 2})
        self.assertEqual(err.count("has crashed"), 1)

    def test_ctrl_c_stops_the_script_and_the_next_game_plays(self):
        def interrupt():
            raise KeyboardInterrupt

        self.assertRaises(KeyboardInterrupt, race, Faulty(interrupt), continue_on_error=True)
        self.assertEqual(race(East())[0]["turns"], 7)

    def test_bad_options_are_refused_by_their_own_names(self):
        for options, words in [
            ({"random_seed": -1}, "random_seed must be"),
            ({"random_seed": 1, "random_seed_maze": 1}, "random_seed_maze has no effect"),
            ({"maze_width": 0}, "width"),
            ({"maze_width": 2.5}, "maze_width must be a whole number"),
            ({"wall_percentage": 101}, "wall_percentage must be from 0 to 100"),
            ({"mud_percentage": float("nan")}, "nan"),
            ({"mud_range": (1, 3)}, "mud_range"),
            ({"mud_range": 4}, "mud_range must be two numbers"),
            ({"fixed_maze": CORRIDOR, "maze_width": 8}, "maze_width has no effect"),
            ({"fixed_maze": {0: {1: 1}, 1: {0: 2}}}, "symmetric"),
            ({"fixed_maze": {0: {1: 0}, 1: {0: 0}}}, "weight"),
            ({"fixed_maze": "maze.txt"}, "square matrix"),
            ({"fixed_cheese": [1], "nb_cheese": 1}, "nb_cheese has no effect"),
            ({"game_mode": "simulation"}, "game_mode must be a GameMode"),
            ({"game_mode": GameMode.SIMULATION, "turn_time": 1.0}, "turn_time has no effect"),
            ({"render_mode": RenderMode.ASCII, "trace_length": 3}, "trace_length has no effect"),
            ({"clear_shell_each_turn": False}, "clear_shell_each_turn has no effect"),
            ({"rendering_speed": 0}, "rendering_speed must be above 0"),
            ({"turn_time": -1}, "turn_time must be 0 or more"),
            ({"save_path": __file__}, "save_path"),
        ]:
            with self.subTest(options), self.assertRaisesRegex(AssertionError, words):
                Game(**options)

    def test_bad_players_are_refused(self):
        game = Game(fixed_maze=CORRIDOR)
        self.assertRaisesRegex(AssertionError, "earlier", game.add_player, East(), "", StartingLocation.SAME)
        self.assertRaisesRegex(AssertionError, "not a cell", game.add_player, East(), location=8)
        self.assertRaisesRegex(AssertionError, r"write East\(\)", game.add_player, East)
        baseless = type("Baseless", (), {"turn": East.turn})()
        self.assertRaisesRegex(AssertionError, r"write class Baseless\(Player\):", game.add_player, baseless)
        self.assertRaisesRegex(AssertionError, "name must be", game.add_player, East(PlayerSkin.GHOST))
        self.assertRaisesRegex(AssertionError, "PlayerSkin", game.add_player, East(skin="rat"))
        game.add_player(East())
        self.assertRaisesRegex(AssertionError, "its own name", game.add_player, East())

    def test_a_wrong_type_is_an_assertion_error_too(self):
        maze = MazeFromDict(CORRIDOR)
        for call, *arguments in [
            (maze.get_neighbors, [1]),
            (maze.get_weight, [0], 1),
            (maze.add_vertex, [9]),
            (maze.i_to_rc, "a"),
            (MazeFromDict, None),
            (MazeFromDict, {0: [1], 1: [0]}),
            (MazeFromDict, {"0": {"1": 1}, "1": {"0": 1}}),
            (BigHolesRandomMaze, None, 0, 0, None, None, 3, 3),
        ]:
            with self.subTest(arguments):
                self.assertRaises(AssertionError, call, *arguments)

    def test_a_changed_default_runs_a_script_of_the_gui_unseen(self):
        class Unseen(Game):
            DEFAULT_RENDER_MODE = RenderMode.NO_RENDERING

        game = Unseen(fixed_maze=CORRIDOR, fixed_cheese=[7], trace_length=9, rendering_speed=2)
        game.add_player(East(), location=0)
        stats, *printed = started(game)
        self.assertEqual((stats["turns"], printed), (7, ["", ""]))

    def test_bad_cheese_gives_no_stats_and_says_why(self):
        for options, words in [({"nb_cheese": 8}, "nb_cheese"), ({"fixed_cheese": [0]}, "starts")]:
            stats, _, err = play(East(), fixed_maze=CORRIDOR, **options)
            self.assertEqual(stats, {})
            self.assertIn(words, err)


class Seeds(unittest.TestCase):
    def test_a_seed_settles_the_bots_too_and_leaves_the_scripts_draws_alone(self):
        states = random.getstate(), numpy.random.get_state()[1].tolist()
        first, second = Wanderer(), Wanderer()
        runs = [play(each, random_seed=2**62, **SMALL)[0] for each in (first, second)]
        self.assertEqual(outcomes(runs[0], "Wanderer"), outcomes(runs[1], "Wanderer"))
        self.assertEqual(first.draws, second.draws)
        self.assertEqual((random.getstate(), numpy.random.get_state()[1].tolist()), states)

    def test_each_part_has_its_own_seed(self):
        parts = {"random_seed_maze": 5, "random_seed_players": 5, "random_seed_cheese": 5}
        board = board_of(random_seed=5)
        self.assertEqual(board_of(**parts), board)
        other = board_of(**parts | {"random_seed_cheese": 6})
        self.assertEqual(other[:2], board[:2])
        self.assertNotEqual(other[2], board[2])
        self.assertNotEqual(board_of(random_seed=2**62)[0], board_of(random_seed=2**62 + 1)[0])

    def test_reset_keeps_the_board_unless_told_to_draw_again(self):
        game = Game(**QUIET, random_seed_maze=1, nb_cheese=9, max_turns=1)
        game.add_player(player := Wanderer())
        boards = []
        for same in (True, False, True):
            started(game)
            boards.append((player.maze.as_dict(), player.first.cheese))
            game.reset(same=same)
        self.assertEqual(boards[0], boards[1])
        self.assertEqual(boards[0][0], boards[2][0])
        self.assertNotEqual(boards[0][1], boards[2][1])

    def test_a_random_maze_class_gives_a_games_maze(self):
        kinds = BigHolesRandomMaze, UniformHolesRandomMaze, HolesOnSideRandomMaze
        names = "BIG_HOLES", "UNIFORM_HOLES", "HOLES_ON_SIDE"
        mazes = [kind(80.0, 60.0, 20.0, (4, 9), 7, 6, 5) for kind in kinds]
        for maze, name in zip(mazes, names):
            options = {"random_seed": 7, "random_maze_algorithm": RandomMazeAlgorithm[name]}
            self.assertEqual(maze.as_dict(), board_of(**options)[0])
            self.assertEqual(maze.as_dict(), Game(**SMALL, **options).maze.as_dict())
            self.assertEqual((maze.nb_vertices, maze.is_connected()), (24, True))
        self.assertEqual(len({str(maze) for maze in mazes}), 3)
        dry = BigHolesRandomMaze(100, 0, 0, width=3, height=2)
        self.assertEqual([dry.get_weight(*edge) for edge in dry.edges], [1] * 7)

    def test_the_spellings_of_2026(self):
        whole = RandomMaze(width=4, height=3, wall_percentage=100.0, mud_percentage=50.0, mud_range=[2, 2])
        self.assertEqual(sorted(whole.get_weight(*edge) for edge in whole.edges), [1] * 6 + [2] * 5)
        self.assertRaises(PyRatException, whole.get_neighbors, 12)
        self.assertRaises(PyRatException, Game, maze_width=0)

    def test_a_named_cell_is_no_hole_unless_the_script_has_seeded_or_seen_the_maze(self):
        for seed in (1, None):
            random.seed(5)
            maze = (seen := Game(random_seed=seed)).maze
            hole = next(cell for cell in range(195) if not maze.i_exists(cell))
            refusing = Game(random_seed=seed) if seed else seen
            self.assertRaisesRegex(AssertionError, "not a cell", refusing.add_player, East(), "", hole)
        random.seed(5)
        game = Game(**QUIET, max_turns=1)
        game.add_player(player := Wanderer(), location=hole)
        started(game)
        self.assertEqual(player.first.player_locations, {"Wanderer": hole})
        for maze in (game.maze, game.get_maze(), game._Game__maze):
            self.assertEqual(maze.as_dict(), player.maze.as_dict())
        cheese = player.first.cheese
        game.reset()
        started(game)
        self.assertEqual(player.first.cheese, cheese)

    def test_a_mazes_passages_overrule_the_size_that_is_given(self):
        maze = MazeFromDict({0: {2: 1}, 2: {0: 1}}, width=5, height=1)
        self.assertEqual((maze.width, maze.height), (2, 2))

    def test_a_fixed_maze_may_be_a_matrix_and_keeps_its_order(self):
        backwards = {cell: CORRIDOR[cell] for cell in reversed(CORRIDOR)}
        play(player := Wanderer(), fixed_maze=backwards, nb_cheese=1)
        self.assertEqual(player.maze.get_neighbors(3), [4, 2])
        matrix = MazeFromDict(CORRIDOR).as_numpy_ndarray()
        self.assertEqual(play(East(), fixed_maze=matrix, fixed_cheese=[7])[0]["turns"], 7)


class Terminal(unittest.TestCase):
    def test_ascii_prints_every_position_with_no_wait_and_no_codes(self):
        self.addCleanup(setattr, time, "sleep", time.sleep)
        time.sleep = self.fail
        _, out, _ = race(East(), render_mode=RenderMode.ASCII)
        self.assertEqual(out.count("Turn "), 8)
        self.assertIn("|     A                       * |", out)
        self.assertTrue(out.isascii() and "\x1b" not in out)
        self.assertNotIn("Turn", race(East(), render_mode=RenderMode.ASCII, render_simplified=True)[1])

    def test_ansi_has_colours(self):
        self.assertIn("38;5;", race(East(), render_mode=RenderMode.ANSI)[1])

    def test_with_no_display_the_gui_says_so_once(self):
        runs = [race(East(), render_mode=RenderMode.GUI, trace_length=5, gui_speed=2) for _ in "ab"]
        self.assertEqual([err.count("no display") for _, _, err in runs], [1, 0])
        self.assertTrue(all("Turn 7," in out for _, out, _ in runs))


class Files(unittest.TestCase):
    def test_a_saved_game_plays_again(self):
        players = Wanderer('Zoé "the" \\ rat', PlayerSkin.GHOST), BuiltInPlayer("random2")
        stats, _, _ = play(*players, **SMALL, mud_percentage=50, save_game=True, save_path="a/b")
        [path] = Path("a/b").iterdir()
        self.assertRegex(path.name, r"^\d{4}(_\d\d){5}_\d{6}\.py$")
        self.addCleanup(setattr, Game, "DEFAULT_RENDER_MODE", RenderMode.GUI)
        Game.DEFAULT_RENDER_MODE = RenderMode.NO_RENDERING
        with contextlib.redirect_stdout(io.StringIO()):
            script = runpy.run_path(str(path), run_name="__main__")
        self.assertIs(script["player_descriptions"][0]["skin"], PlayerSkin.GHOST)
        for name in stats["players"]:
            self.assertEqual(outcomes(script["stats"], name), outcomes(stats, name))

    def test_drawings_reach_the_replay(self):
        class Artist(East):
            def turn(self, maze, game_state):
                if game_state.turn == 2:
                    gridarena.draw([1, 2], color="red", path=True)
                return Action.EAST

        game = Game(fixed_maze=CORRIDOR, fixed_cheese=[7], **QUIET)
        game.add_player(Idle(), location=0)
        game.add_player(Artist(), location=0)
        game.start()
        game.save_replay("drawn.json")
        drawing = {"turn": 2, "seat": 1, "cells": [1, 2], "color": "red", "text": "", "path": True}
        self.assertEqual(json.loads(Path("drawn.json").read_text())["drawings"], [drawing])
        Path("mine.py").write_text("kept")
        self.assertRaisesRegex(ValueError, "left alone", game.save_replay, "mine.py")
        self.assertEqual(Path("mine.py").read_text(), "kept")

    def test_ask_bot_seeds_numpy_and_leaves_a_bot_its_name(self):
        bots = [Wanderer(name="mine"), Wanderer()]
        for bot in bots:
            ask_bot(bot, "+---+---+\n| A   * |\n+---+---+")
        self.assertEqual(bots[0].draws, bots[1].draws)
        self.assertEqual(bots[0].name, "mine")

    def test_a_valid_directory_is_one_that_can_be_made(self):
        paths = [".", "new/deeper", __file__, f"{__file__}/inside", "a\0b"]
        self.assertEqual([is_valid_directory(path) for path in paths], [True, True, False, False, False])
        self.assertFalse(os.path.exists("new"))

    def test_the_workspace_of_2024_is_made_once_and_documented(self):
        with contextlib.redirect_stderr(io.StringIO()):
            pyrat.create_workspace("old")
        self.assertRaisesRegex(AssertionError, "in the way", pyrat.create_workspace, "old")
        pyrat.generate_documentation("old/pyrat_workspace")
        self.assertIn("find_next_action", Path("old/pyrat_workspace/doc/Random2.html").read_text())
        self.assertIn("add_player", Path("old/pyrat_workspace/doc/pyrat.html").read_text())


if __name__ == "__main__":
    unittest.main()

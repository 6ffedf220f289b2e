"""Run by learning.test.ts, in one process, so that NumPy and the engine start once."""

import gc
import json
import os
import pickle
import subprocess
import time
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

from gridarena.envs import pyrat_parallel

CLI = Path(__file__).parents[3] / "dist/cli.js"
SMALL = {
    "Mines": {"size": (5, 4), "mines": (2, 3)},
    "Minotaur": {"size": (9, 7), "max_turns": 30},
    "PyRat": {"size": (5, 4), "cheese": 3, "start": "corners", "max_turns": 30},
}
each_game = pytest.mark.parametrize("game", SMALL)
CORRIDOR = {0: {1: 1}, 1: {0: 1, 2: 4}, 2: {1: 4, 3: 1}, 3: {2: 1}}
NOTHING, NORTH, SOUTH, EAST, WEST = range(5)


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def make(game, **options):
    return gymnasium.make(f"gridarena/{game}-v0", **options).unwrapped


def make_vec(game, count, **options):
    return gymnasium.make_vec(f"gridarena/{game}-v0", count, **options)


def command(*words):
    done = subprocess.run(["node", CLI, *words, "--json"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def saved(env, **where):
    env.save_replay("saved.json", **where)
    return json.loads(Path("saved.json").read_text())


def cells(env, observation, plane):
    return np.flatnonzero(observation[env.planes.index(plane)]).tolist()


def play(env, seed, choose):
    """One episode: each observation and mask that was acted on, the rewards, and the last step."""
    observation, info = env.reset(seed=seed)
    seen, rewards = [], []
    while True:
        assert observation in env.observation_space
        seen.append((observation, info["action_mask"]))
        step = observation, reward, terminated, truncated, info = env.step(choose(*seen[-1]))
        rewards.append(reward)
        if terminated or truncated:
            return seen, rewards, step


def at_random(seed):
    random = np.random.default_rng(seed)
    return lambda _, mask: random.choice(np.flatnonzero(mask))


@each_game
def test_check_env_passes_with_no_warning(game):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(game))


@each_game
def test_a_seed_repeats_an_episode_and_its_replay_verifies(game):
    env = make(game)
    first = play(env, 7, at_random(0))
    replay = saved(env)
    assert not data_equivalence(play(env, 8, at_random(0)), first)
    assert data_equivalence(play(env, 7, at_random(0)), first, exact=True)
    env.reset()
    assert saved(env) == replay, "until its first step, the new episode gives way to the last"
    report = command("replay", "saved.json")
    assert report["verified"]
    assert report["players"][0]["result"] == replay["outcome"][0]["result"]


@pytest.mark.parametrize("mode", AutoresetMode)
@each_game
def test_the_native_batch_does_what_gymnasiums_own_does(game, mode):
    options = {**SMALL[game], "max_episode_steps": 12}
    ours = make_vec(game, 3, autoreset_mode=mode, **options)
    sync = {"vectorization_mode": "sync", "vector_kwargs": {"autoreset_mode": mode}}
    theirs = make_vec(game, 3, **sync, **options)
    assert (type(ours).__name__, ours.metadata["autoreset_mode"]) == ("GameVectorEnv", mode)
    assert data_equivalence(ours.reset(seed=3), theirs.reset(seed=3), exact=True)
    ours.action_space.seed(0)
    endings = 0
    for _ in range(40):
        actions = ours.action_space.sample()
        *step, info = ours.step(actions)
        *expected, expected_info = theirs.step(actions)
        ended = step[2] | step[3]
        assert data_equivalence(step, expected, exact=True)
        np.testing.assert_equal(
            {key: list(value) if key == "final_obs" else value for key, value in info.items()},
            {k: list(value) if k == "final_obs" else value for k, value in expected_info.items()},
        )
        endings += ended.sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            with pytest.raises(ResetNeeded):
                ours.step(actions)
            both = [envs.reset(options={"reset_mask": ended})[0] for envs in (ours, theirs)]
            np.testing.assert_equal(*both)
    assert endings >= 6
    assert saved(ours, index=2) == saved(theirs.envs[2].unwrapped)


POLICY = """
import pickle, zlib
from gridarena.policy import GAMEPolicy
def choose(observation, mask):
    legal = mask.nonzero()[0]
    return legal[zlib.crc32(observation.tobytes()) % len(legal)]
class Bot(GAMEPolicy):
    def act(self, observation, action_mask):
        with open("seen", "ab") as file:
            pickle.dump((observation, action_mask), file)
        return choose(observation, action_mask)
"""


@pytest.mark.parametrize(
    ("game", "options", "flags"),
    [
        ("Mines", {"max_turns": 25}, "--max-turns 25"),
        ("Mines", {"size": "9x7", "mines": 7, "no_guess": True}, "--size 9x7 --mines 7 --no-guess"),
        ("Minotaur", {"max_turns": 25}, "--max-turns 25"),
        ("PyRat", {"mud_percentage": 50, "max_turns": 90}, "--mud-percentage 50 --max-turns 90"),
    ],
)
def test_a_policy_as_a_bot_sees_and_plays_what_it_did_in_training(game, options, flags):
    source, names = POLICY.replace("GAME", game), {}
    exec(source, names)
    Path("learner.py").write_text(source)
    env = make(game, **options)
    seed = next(each for each in range(50) if len(play(env, each, names["choose"])[0]) > 3)
    seen = play(env, seed, names["choose"])[0]
    rival = ["--bot", "random3"] if game == "PyRat" else []
    watch = ["node", CLI, "watch", game.lower(), "--bot", "learner.py", *rival, *flags.split()]
    subprocess.run([*watch, f"--seed={seed}", "--save=bot.json"], check=True, capture_output=True)
    with open("seen", "rb") as file:
        assert data_equivalence([pickle.load(file) for _ in seen], seen, exact=True)
        assert file.read() == b""
    assert json.loads(Path("bot.json").read_text())["moves"] == saved(env)["moves"]


@pytest.mark.parametrize(
    ("game", "options", "always"),
    [
        ("Mines", {"size": "5x5", "mines": 8, "win": "open"}, []),
        ("Mines", {"size": "4x4", "mines": 3, "win": "marks"}, []),
        ("PyRat", {"size": "4x4", "cheese": 3, "rival": None}, [NOTHING]),
    ],
)
def test_the_mask_allows_just_the_moves_that_the_engine_acts_on(game, options, always):
    env, path = make(game, **options), []

    def after(actions):
        observation, info = env.reset(seed=1)
        ended = False
        for action in actions:
            observation, _, ended, _, info = env.step(action)
        return observation, info["action_mask"], ended

    for _ in range(4):
        before, mask, _ = after(path)
        tried = [after([*path, action]) for action in range(env.action_space.n)]
        acted = [a for a, (seen, _, ended) in enumerate(tried) if ended or (seen != before).any()]
        assert np.flatnonzero(mask).tolist() == always + acted
        path.append([action for action in acted if not tried[action][2]][-1])


def test_mines_shows_only_open_tiles_and_pays_for_each():
    env = make("Mines", board=["....", "....", "...*"], win="marks", render_mode="ansi")
    start, info = env.reset(seed=0)
    np.testing.assert_equal(start, make("Mines", board=["*...", "....", "...."]).reset()[0])
    assert info["action_mask"].tolist() == [1] * 24
    observation, reward, terminated, _, info = env.step(12 + 1)
    assert (cells(env, observation, "marked"), info["action_mask"][[1, 13]].tolist()) == (
        [1],
        [0, 1],
    )
    env.step(12 + 1)
    observation, reward, terminated, _, info = env.step(0)
    assert (cells(env, observation, "1"), reward, terminated) == ([6, 7, 10], 11 / 12, False)
    assert np.flatnonzero(info["action_mask"]).tolist() == [11, 23]
    assert env.step(0)[1:4] == (0, False, False), "a masked action only costs a turn"
    assert env.render().splitlines()[0].split() == ["1", "2", "3", "4"]
    _, reward, terminated, _, info = env.step(23)
    assert (reward, terminated, info["is_success"]) == (1, True, True)
    env.reset()
    assert env.step(11)[1:4] == (-1, True, False)


def test_minotaur_pays_for_escape_and_the_turn_limit_only_truncates():
    maze = ["********", "*sf    *", "********"]
    env = make("Minotaur", maze=maze, max_turns=2)
    observation, _ = env.reset(seed=0)
    assert [cells(env, observation, plane) for plane in ("hero", "exit")] == [[9], [10]]
    assert cells(env, observation, "turn_0") == cells(env, observation, "minotaur")
    assert [env.step(0)[1:4], env.step(0)[1:4]] == [(0, False, False), (0, False, True)]
    env.reset()
    assert [env.step(0)[1:4], env.step(3)[1:4]] == [(0, False, False), (1, True, False)]
    caught = make("Minotaur", maze=["******", "*s  f*", "******"])
    assert play(caught, 0, lambda *_: 0)[2][1:4] == (-1, True, False)


def test_pyrat_passes_over_mud_and_pays_the_lead():
    board = {"fixed_maze": CORRIDOR, "fixed_cheese": [1, 2], "start": [0, 3]}
    env = make("PyRat", rival="greedy", **board)
    observation, info = env.reset(seed=0)
    assert info["action_mask"].tolist() == [1, 0, 0, 1, 0]
    assert observation[env.planes.index("mud_east")].tolist() == [[0, 3, 0, 0]]
    assert observation[env.planes.index("mud_west")].tolist() == [[0, 0, 3, 0]]
    assert env.step(NOTHING)[1] == -1
    observation = env.step(NOTHING)[0]
    assert observation[env.planes.index("rival_landing")].tolist() == [[0, 3, 0, 0]]
    assert env.step(EAST)[1:4] == (1, True, False)
    assert cells(env, env.reset()[0], "own_cell") == [3], "seats alternate"

    alone = make("PyRat", rival=None, fixed_maze=CORRIDOR, fixed_cheese=[2], start=0)
    assert play(alone, 0, lambda *_: EAST)[1] == [0, 1]
    assert len(saved(alone)["moves"]) == 5


def test_a_rival_takes_options_as_a_base_class_in_another_file_does():
    Path("Base.py").write_text(
        "from pyrat import *\nclass Base(Player):\n"
        "  def __init__(self, **more): self.way = more.pop('way', 'east')\n"
        "  def turn(self, maze, state): return Action(self.way)\n"
    )
    Path("Going.py").write_text("from Base import Base\nclass Going(Base): pass")
    board = {"fixed_maze": CORRIDOR, "fixed_cheese": [1], "start": [0, 3]}
    env = make("PyRat", rival="Going.py:way=west", **board)
    env.reset(seed=0)
    assert cells(env, env.step(NOTHING)[0], "rival_cell") == [2]
    env.close()
    with pytest.raises(ValueError, match="is 2 bots; give each option one value"):
        make("PyRat", rival="Going.py:way=west,east")


def test_a_users_bot_is_a_rival_and_its_fault_is_raised():
    Path("West.py").write_text(
        "import os\nfrom pyrat import *\nclass West(Player):\n"
        "  def turn(self, maze, state):\n    print(os.getpid())\n"
        "    return Action.WEST\n"
    )
    board = {"fixed_maze": CORRIDOR, "fixed_cheese": [1], "start": [0, 3]}
    envs = make_vec("PyRat", 2, rival=Path("West.py"), **board)
    envs.reset(seed=0)
    assert cells(envs, envs.step([NOTHING] * 2)[0][1], "rival_cell") == [2]
    pid = int(saved(envs)["logs"][0]["text"])
    Path("West.py").write_text("from pyrat import *\nclass W(Player):\n def turn(*_): 1 / 0")
    broken = make("PyRat", rival="West.py")
    broken.reset()
    with pytest.raises(ValueError, match=r"opponent West forfeits on turn 1.*West.py, line 3"):
        broken.step(NOTHING)
    envs.close()
    with pytest.raises(ProcessLookupError):
        # A process that has been killed takes a moment to go.
        for _ in range(600):
            os.kill(pid, 0)
            time.sleep(0.05)


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("Mines", {"width": 9}, 'no option "width"; it has preset, size'),
        ("Mines", {"rival": "random"}, 'no option "rival"'),
        ("Mines", {"size": (3, 3), "mines": 9}, "too many mines.* lower mines"),
        ("Mines", {"no_guess": "no"}, "True or False"),
        ("Mines", {"board": ["...", "..."], "no_guess": True}, "over before the first move"),
        ("Minotaur", {"maze": "nowhere.txt"}, "nowhere.txt"),
        ("Minotaur", {"max_turns": 0}, "^max_turns must"),
        ("PyRat", {"mud_range": "deep"}, "^mud_range takes"),
        ("PyRat", {"rival": "gready"}, "^rival gready: .* name one of random1"),
        ("PyRat", {"swap_seats": "no"}, "True or False"),
        ("PyRat", {"rival": len}, "path of a bot's file"),
    ],
)
def test_a_bad_option_is_named(game, options, message):
    with pytest.raises(ValueError, match=message):
        make(game, **options).reset()


def test_a_refused_batch_gives_one_error_and_no_more(monkeypatch):
    later = []
    monkeypatch.setattr("sys.unraisablehook", later.append)
    with pytest.raises(ValueError, match="num_envs must be"):
        make_vec("Mines", 0)
    gc.collect()
    assert later == []


@pytest.mark.parametrize("action", [4, -1, 2**32, 1.0, "up", None, [0, 1], True])
def test_a_bad_action_is_refused_and_costs_nothing(action):
    env = make("Minotaur")
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset(seed=0)
    with pytest.raises(ValueError, match="integer from 0 to 3|one action"):
        env.step(action)
    env.step(np.array(3))
    assert saved(env)["moves"] == [["right"]]


@each_game
def test_a_picture_changes_with_the_game(game):
    env = make(game, render_mode="rgb_array")
    rows, columns = env.reset(seed=0)[0].shape[1:]
    first = env.render()
    play(env, 0, at_random(0))
    assert (first.shape, first.dtype) == ((16 * rows, 16 * columns, 3), np.uint8)
    assert (first != env.render()).any()


def test_two_learners_keep_the_contract_of_a_parallel_env():
    env = pickle.loads(pickle.dumps(pyrat_parallel(**SMALL["PyRat"], mud_percentage=50)))
    for seed in range(5):
        observations, infos = env.reset(seed=seed, options={"any": 1})
        assert env.agents == env.possible_agents == list(observations) == list(infos)
        choose, lead = at_random(seed), 0
        while env.agents:
            actions = {name: choose(None, infos[name]["action_mask"]) for name in env.agents}
            step = observations, rewards, terminated, truncated, infos = env.step(actions)
            assert all(list(each) == env.possible_agents for each in step)
            assert sum(rewards.values()) == 0
            lead += rewards["player_0"]
            for name, other in zip(env.possible_agents, env.possible_agents[::-1], strict=True):
                assert (name in env.agents) != (terminated[name] or truncated[name])
                assert env.action_space(name) is env.action_space(name)
                assert observations[name] in env.observation_space(name)
                np.testing.assert_equal(observations[name][9:12], observations[other][12:])
        first, second = saved(env)["outcome"]
        assert first["score"] - second["score"] == lead
    with pytest.raises(ResetNeeded):
        env.step(actions)
    env.reset()
    with pytest.raises(ValueError, match="player_0 and player_1"):
        env.step({"player_0": 0})

"""Teaches learner.py beginner Mines from its own play, plots its progress, and measures it.

It needs Gymnasium and Matplotlib, and writes weights.npz and curve.png beside itself.
"""

import argparse
from pathlib import Path

import gymnasium
import matplotlib.pyplot as plt
import numpy as np
from learner import SIDE, WEIGHTS_FILE, Floats, Weights, forward, safest, windows

import gridarena
import gridarena.envs

NUM_ENVS, HIDDEN, MEMORY, LESSON = 64, 128, 200_000, 256
CURVE_FILE = Path(__file__).with_name("curve.png")
random = np.random.default_rng(0)


def gradients(weights: Weights, inputs: Floats, was_safe: Floats) -> Weights:
    """Of the cross-entropy between the network's odds and what happened."""
    hidden, log_odds = forward(weights, inputs)
    errors = ((1 + np.tanh(log_odds / 2)) / 2 - was_safe) / len(inputs)
    blame = np.outer(errors, weights["second"]) * (hidden > 0)
    return {"first": inputs.T @ blame, "bias": blame.sum(axis=0), "second": errors @ hidden}


def turned(inputs: Floats, way: int) -> Floats:
    """A window means the same when it is turned or mirrored, which makes eight lessons of one."""
    squares = np.rot90(inputs.reshape(len(inputs), SIDE, SIDE, -1), way, axes=(1, 2))
    return (squares[:, ::-1] if way % 8 < 4 else squares).reshape(inputs.shape)


def train(steps: int) -> tuple[Weights, list[bool]]:
    """Returns the weights, and whether each episode was won."""
    envs = gymnasium.make_vec(
        "gridarena/Mines-v0", NUM_ENVS, preset="beginner", autoreset_mode="SameStep"
    )
    observations, info = envs.reset(seed=0)
    size = windows(observations, info["action_mask"] == 1).shape[1]
    shapes = {"first": (size, HIDDEN), "bias": (HIDDEN,), "second": (HIDDEN,)}
    weights = {name: random.normal(0, 0.05, shape).astype("f") for name, shape in shapes.items()}
    squares = {name: np.zeros_like(each) for name, each in weights.items()}
    inputs, was_safe = np.zeros((MEMORY, size), "f"), np.zeros(MEMORY, "f")
    wins: list[bool] = []

    for step in range(steps):
        # Play the safest tile in each game, and remember how that went.
        actions = safest(weights, observations, info["action_mask"])
        slots = (step * NUM_ENVS + np.arange(NUM_ENVS)) % MEMORY
        inputs[slots] = windows(
            observations, np.eye(info["action_mask"].shape[1], dtype=bool)[actions]
        )
        observations, rewards, terminated, truncated, info = envs.step(actions)
        was_safe[slots] = rewards > 0
        if "final_info" in info:
            wins += info["final_info"]["is_success"][terminated | truncated].tolist()

        # Learn from a sample of the memory, by RMSProp.
        lesson = random.integers(min((step + 1) * NUM_ENVS, MEMORY), size=LESSON)
        slopes = gradients(weights, turned(inputs[lesson], step), was_safe[lesson])
        for name, slope in slopes.items():
            squares[name] += 0.01 * (slope**2 - squares[name])
            weights[name] -= 0.002 * (1 - step / steps) * slope / (np.sqrt(squares[name]) + 1e-7)
        if step % 1000 == 999:
            print(
                f"step {step + 1} of {steps}: {np.mean(wins[-1000:]):.0%} of games won", flush=True
            )
    return weights, wins


def plot(wins: list[bool]) -> None:
    parts = np.array_split(np.array(wins), min(50, len(wins)))
    plt.plot(np.cumsum([len(part) for part in parts]), [part.mean() for part in parts])
    plt.gca().set(xlabel="games played", ylabel="share won", ylim=(0, 1), title="Beginner Mines")
    plt.savefig(CURVE_FILE)


def plot_champion(win_rate: float) -> None:
    plt.axhline(win_rate, color="gray", linestyle="--")
    plt.legend(["learner", "champion"])
    plt.savefig(CURVE_FILE)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=15_000, help=f"each in {NUM_ENVS} games")
    parser.add_argument("--games", type=int, default=1000, help="to measure the bot on")
    args = parser.parse_args()
    weights, wins = train(args.steps)
    np.savez(WEIGHTS_FILE, allow_pickle=False, **weights)
    plot(wins)

    # Training used the seeds from 0 to 63.
    bots = [Path(__file__).with_name("learner.py"), "random", "champion"]
    report = gridarena.sim("mines", bot=bots, preset="beginner", games=args.games, seed="unseen")
    for player in report["players"]:
        low, high = player["interval"]
        print(
            f"{player['name']:9}wins {player['winRate']:.1%} (95% interval {low:.1%} to {high:.1%})"
        )
    print(report["verdict"])
    plot_champion(report["players"][-1]["winRate"])

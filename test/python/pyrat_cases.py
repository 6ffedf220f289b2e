"""Makes the calls of fixtures/pyrat-cases.json, read from standard input, and prints the results."""

import json
import sys

from pyrat import GameState, Graph, MazeFromDict

table = json.load(sys.stdin)


def build(on):
    if on == "maze":
        cells = table["maze"].items()
        return MazeFromDict({int(a): {int(b): w for b, w in ends.items()} for a, ends in cells})
    if on == "triangle":
        graph = Graph()
        for vertex in "abc":
            graph.add_vertex(vertex)
        for edge in table["triangle"]:
            graph.add_edge(*edge)
        return graph
    state = GameState()
    state.cheese = list(range(on["cheese"]))
    for team, scores in enumerate(on["teams"]):
        members = {f"{team}.{index}": score for index, score in enumerate(scores)}
        state.teams[f"team{team}"] = list(members)
        state.score_per_player |= members
    return state


def attempt(target, method, arguments):
    try:
        return getattr(target, method)(*arguments)
    except AssertionError:
        return "ERROR"


for case in table["cases"]:
    target = build(case["on"])
    calls = [[name, given, attempt(target, name, given)] for name, given, _ in case["calls"]]
    print(json.dumps(calls, default=lambda action: action.value))

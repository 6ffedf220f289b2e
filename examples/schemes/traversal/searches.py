"""What both searches must do. A result is checked by its properties, so no answer is kept here."""

import random
import unittest
from collections.abc import Callable

from pyrat import Graph

Edges = dict[tuple[int, int], int]
Result = tuple[dict[int, int], dict[int, int | None]]


def both_ways(edges: Edges) -> Edges:
    return edges | {(b, a): weight for (a, b), weight in edges.items()}


def random_grid(width: int, height: int, heaviest: int) -> Edges:
    """The first row and all the columns are open, so every cell can be reached."""
    cells = range(width * height)
    down = [(cell, cell + width) for cell in cells[:-width]]
    across = [(cell, cell + 1) for cell in cells if (cell + 1) % width]
    kept = down + [edge for edge in across if edge[0] < width or random.random() < 0.5]
    return both_ways({edge: random.randint(1, heaviest) for edge in kept})


def search_in(edges: Edges, source: int, search: Callable[[Graph, int], Result]) -> Result:
    graph = Graph()
    for vertex in sorted({end for edge in edges for end in edge}):
        graph.add_vertex(vertex)
    for (start, end), weight in edges.items():
        graph.add_edge(start, end, weight)
    return search(graph, source)


def check_shortest(test: unittest.TestCase, lengths: Edges, source: int, result: Result) -> None:
    """Distances are shortest if no edge improves on one, and the route to each has that length."""
    distances, routing_table = result
    test.assertEqual(distances.get(source), 0, "the source should be at distance 0")
    test.assertIsNone(routing_table.get(source), "the source should have no vertex before it")
    for (start, end), length in lengths.items():
        if start in distances:
            test.assertTrue(end in distances, f"{end} can be reached, but has no distance")
            most = distances[start] + length
            test.assertLessEqual(distances[end], most, f"the way to {end} by {start} is shorter")
    for vertex in distances.keys() - {source}:
        before = routing_table.get(vertex)
        is_edge = before in distances and (before, vertex) in lengths
        test.assertTrue(
            is_edge, f"the route to {vertex} comes from {before}, which is no way there"
        )
        assert before is not None
        expected = distances[before] + lengths[before, vertex]
        test.assertEqual(distances[vertex], expected, f"the distance of {vertex}, by {before}")

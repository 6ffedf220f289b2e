"""A weighted graph. Misuse raises an AssertionError, as in PyRat: a bot may be catching that."""

import random
from collections.abc import Hashable, Sequence
from importlib import import_module
from typing import Any

from gridarena._errors import InputError
from gridarena._player import Alias

# Anything hashable, and any number.
Vertex = Any
Weight = Any


class Count(int):
    """A number that may also be called: nb_edges was a property in 2024, and a method in 2025."""

    def __call__(self) -> int:
        return int(self)


class Graph:
    """Edges may be one-way."""

    def __init__(self) -> None:
        self._adjacency: dict[Vertex, dict[Vertex, Weight]] = {}

    def __str__(self) -> str:
        return "\n|  ".join(["Graph object:", *self._described()])

    def add_vertex(self, vertex: Vertex) -> None:
        if not isinstance(vertex, Hashable):
            raise InputError(f"A vertex must be hashable, like a tuple, not {vertex!r}")
        if vertex in self._adjacency:
            raise InputError(f"{vertex!r} is already a vertex of the graph")
        self._adjacency[vertex] = {}

    def remove_vertex(self, vertex: Vertex) -> None:
        """Removes its edges too."""
        self._check_vertices(vertex)
        del self._adjacency[vertex]
        for weights in self._adjacency.values():
            weights.pop(vertex, None)

    def add_edge(
        self, vertex_1: Vertex, vertex_2: Vertex, weight: Weight = 1, symmetric: bool = False
    ) -> None:
        if self.has_edge(vertex_1, vertex_2) or (symmetric and self.has_edge(vertex_2, vertex_1)):
            raise InputError(f"There is already an edge between {vertex_1!r} and {vertex_2!r}")
        self._adjacency[vertex_1][vertex_2] = weight
        if symmetric:
            self._adjacency[vertex_2][vertex_1] = weight

    def remove_edge(self, vertex_1: Vertex, vertex_2: Vertex, symmetric: bool = False) -> None:
        self._check_edge(vertex_1, vertex_2)
        if symmetric and vertex_1 != vertex_2:
            self._check_edge(vertex_2, vertex_1)
            del self._adjacency[vertex_2][vertex_1]
        del self._adjacency[vertex_1][vertex_2]

    def get_vertices(self) -> list[Vertex]:
        return list(self._adjacency)

    def get_edges(self) -> list[tuple[Vertex, Vertex]]:
        """A two-way edge is listed once."""
        listed: dict[tuple[Vertex, Vertex], None] = {}
        for source, targets in self._adjacency.items():
            listed.update({(source, end): None for end in targets if (end, source) not in listed})
        return list(listed)

    vertices: Alias[list[Vertex]] = Alias(get_vertices)
    edges: Alias[list[tuple[Vertex, Vertex]]] = Alias(get_edges)
    nb_vertices: Alias[Count] = Alias(lambda graph: Count(len(graph._adjacency)))
    nb_edges: Alias[Count] = Alias(lambda graph: Count(len(graph.get_edges())))

    def get_neighbors(self, vertex: Vertex) -> list[Vertex]:
        """A new list, which the caller may change."""
        try:
            return list(self._adjacency[vertex])
        except (KeyError, TypeError):
            raise missing_vertex(vertex) from None

    def get_weight(self, vertex_1: Vertex, vertex_2: Vertex) -> Weight:
        try:
            return self._adjacency[vertex_1][vertex_2]
        except (KeyError, TypeError):
            raise missing_edge(vertex_1, vertex_2) from None

    def has_edge(self, vertex_1: Vertex, vertex_2: Vertex) -> bool:
        self._check_vertices(vertex_1, vertex_2)
        return vertex_2 in self._adjacency[vertex_1]

    def edge_is_symmetric(self, vertex_1: Vertex, vertex_2: Vertex) -> bool:
        self._check_edge(vertex_1, vertex_2)
        return vertex_1 in self._adjacency[vertex_2]

    def is_connected(self) -> bool:
        """Whether every vertex can be reached from the first."""
        frontier = set(self.get_vertices()[:1])
        reached = set()
        while frontier:
            reached |= frontier
            frontier = {end for vertex in frontier for end in self._adjacency[vertex]} - reached
        return len(reached) == len(self._adjacency)

    def minimum_spanning_tree(self, random_seed: int | None = None) -> "Graph":
        """Kruskal's algorithm, with ties broken at random. Several parts give a forest."""
        edges = self.get_edges()
        (random if random_seed is None else random.Random(random_seed)).shuffle(edges)
        edges.sort(key=lambda edge: self.get_weight(*edge))

        tree = Graph()
        tree._adjacency = {vertex: {} for vertex in self._adjacency}
        part_of = {vertex: [vertex] for vertex in self._adjacency}
        for edge in edges:
            small, large = sorted((part_of[end] for end in edge), key=len)
            if small is not large:
                tree.add_edge(*edge, self.get_weight(*edge), self.edge_is_symmetric(*edge))
                large += small
                part_of.update(dict.fromkeys(small, large))
        return tree

    def as_dict(self) -> dict[Vertex, dict[Vertex, Weight]]:
        """A deep copy: vertex, then neighbor, then weight."""
        return {vertex: weights.copy() for vertex, weights in self._adjacency.items()}

    def as_numpy_ndarray(self) -> Any:
        """Whole weights, with 0 for no edge. Needs NumPy."""
        return import_module("numpy").array(self._matrix(), dtype=int)

    def as_torch_tensor(self) -> Any:
        """Whole weights, with 0 for no edge. Needs PyTorch."""
        return import_module("torch").tensor(self._matrix())

    def _described(self) -> list[str]:
        lines = [f"Vertices: {self.get_vertices()}", "Adjacency matrix:"]
        for source, target in self.get_edges():
            tail = "<--" if self.edge_is_symmetric(source, target) else "---"
            lines.append(f"|  {source} {tail} ({self.get_weight(source, target)}) --> {target}")
        return lines

    def _matrix_vertices(self) -> Sequence[Vertex]:
        return self.get_vertices()

    def _matrix(self) -> list[list[int]]:
        vertices = self._matrix_vertices()
        rows = [self._adjacency.get(vertex, {}) for vertex in vertices]
        return [[int(weights.get(end, 0)) for end in vertices] for weights in rows]

    def _check_vertices(self, *vertices: Vertex) -> None:
        for vertex in vertices:
            if vertex not in self._adjacency:
                raise missing_vertex(vertex)

    def _check_edge(self, source: Vertex, target: Vertex) -> None:
        if not self.has_edge(source, target):
            raise missing_edge(source, target)


def missing_vertex(vertex: Vertex) -> InputError:
    return InputError(f"{vertex!r} is not a vertex of the graph")


def missing_edge(source: Vertex, target: Vertex) -> InputError:
    return InputError(f"There is no edge from {source!r} to {target!r}")

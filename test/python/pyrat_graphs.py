"""Graph, Maze and FixedPlayer, as a Python bot uses them."""

import unittest

from pyrat import (
    Action,
    FixedPlayer,
    GameState,
    Graph,
    MazeFromDict,
    MazeFromMatrix,
    PlayerSkin,
)

# 0 - 1 ~ 2    The step from 1 to 2 is mud, and cell 4 is a hole.
# |       |
# 3       5
PASSAGES = {0: {1: 1, 3: 1}, 1: {0: 1, 2: 4}, 2: {1: 4, 5: 1}, 3: {0: 1}, 5: {2: 1}}


def triangle():
    graph = Graph()
    for vertex in "abc":
        graph.add_vertex(vertex)
    graph.add_edge("a", "b", symmetric=True)
    graph.add_edge(vertex_1="b", vertex_2="c", weight=1.5, symmetric=True)
    graph.add_edge("c", "a", 100)
    return graph


class GraphTest(unittest.TestCase):
    def test_both_spellings(self):
        graph = triangle()
        self.assertEqual([graph.vertices, graph.get_vertices()], [["a", "b", "c"]] * 2)
        edges = [("a", "b"), ("b", "c"), ("c", "a")]
        self.assertEqual([graph.edges, graph.get_edges()], [edges] * 2)
        counts = [graph.nb_vertices, graph.nb_vertices(), graph.nb_edges, graph.nb_edges()]
        self.assertEqual(counts, [3] * 4)

    def test_a_subclass_may_use_a_property_name_for_itself(self):
        class Mine(Graph):
            def __init__(self):
                super().__init__()
                self.edges = "mine"

        self.assertEqual((Mine().edges, Mine().get_edges()), ("mine", []))

    def test_one_way_edges(self):
        graph = triangle()
        self.assertEqual([graph.has_edge("c", "a"), graph.has_edge("a", "c")], [True, False])
        self.assertTrue(graph.edge_is_symmetric("a", "b"))
        self.assertFalse(graph.edge_is_symmetric("c", "a"))
        self.assertTrue(graph.is_connected())
        graph.remove_edge("b", "c")
        self.assertFalse(graph.is_connected())
        graph.remove_vertex("a")
        self.assertEqual(graph.as_dict(), {"b": {}, "c": {"b": 1.5}})

    def test_misuse_fails_and_changes_nothing(self):
        graph = triangle()
        for method, *arguments in [
            (graph.add_vertex, "a"),
            (graph.remove_vertex, "z"),
            (graph.get_neighbors, "z"),
            (graph.get_weight, "a", "c"),
            (graph.add_edge, "a", "z"),
            (graph.add_edge, "a", "c", 1, True),
            (graph.remove_edge, "c", "a", True),
        ]:
            self.assertRaises(AssertionError, method, *arguments)
        self.assertEqual(graph.as_dict(), triangle().as_dict())

    def test_what_is_returned_is_a_copy(self):
        graph = triangle()
        graph.as_dict()["a"].clear()
        graph.get_neighbors("a").clear()
        self.assertEqual(graph.get_neighbors("a"), ["b"])

    def test_the_spanning_tree_is_the_lightest(self):
        for seed in [None, *range(10)]:
            tree = triangle().minimum_spanning_tree(seed)
            self.assertEqual(
                tree.as_dict(), {"a": {"b": 1}, "b": {"a": 1, "c": 1.5}, "c": {"b": 1.5}}
            )


class MazeTest(unittest.TestCase):
    def test_coordinates(self):
        maze = MazeFromDict(PASSAGES)
        self.assertEqual(
            [maze.width, maze.get_width(), maze.height, maze.get_height()], [3, 3, 2, 2]
        )
        self.assertEqual((maze.i_to_rc(5), maze.rc_to_i(1, 2)), ((1, 2), 5))
        self.assertEqual(maze.coords_difference(2, 3), (1, -2))
        self.assertEqual([maze.i_exists(4), maze.i_exists(5)], [False, True])
        exists = [maze.rc_exists(*place) for place in [(1, 0), (1, 1), (0, 3), (1, -1)]]
        self.assertEqual(exists, [True, False, False, False])

    def test_actions(self):
        maze = MazeFromDict(PASSAGES)
        self.assertEqual(
            maze.locations_to_actions([3, 0, 1, 1, 0, 3]),
            [Action.NORTH, Action.EAST, Action.NOTHING, Action.WEST, Action.SOUTH],
        )
        self.assertIsNone(maze.locations_to_action(2, 3))
        self.assertRaises(AssertionError, maze.locations_to_actions, [2, 3])
        self.assertRaises(AssertionError, maze.locations_to_action, 1, 4)

    def test_edges_are_two_way_and_side_by_side(self):
        maze = MazeFromDict(PASSAGES)
        maze.add_vertex(4)
        maze.add_edge(4, 1, 7)
        maze.add_edge(1, 4, 2)
        self.assertEqual(maze.get_weight(1, 4), 7)
        self.assertRaises(AssertionError, maze.add_edge, 2, 3)

    def test_descriptions(self):
        matrix = [[PASSAGES.get(cell, {}).get(end, 0) for end in range(6)] for cell in range(6)]
        self.assertEqual(MazeFromMatrix(matrix).as_dict(), PASSAGES)
        row = MazeFromDict({0: {1: 1}, 1: {0: 1}})
        self.assertEqual((row.width, row.height), (2, 1))
        self.assertRaises(AssertionError, MazeFromDict, {0: {1: 1}, 1: {0: 2}})


class FixedPlayerTest(unittest.TestCase):
    def test_plays_its_list_and_then_fails(self):
        player = FixedPlayer([Action.EAST, Action.WEST], "Ada", PlayerSkin.GHOST)
        self.assertEqual((player.name, player.skin), ("Ada", PlayerSkin.GHOST))
        given = MazeFromDict(PASSAGES), GameState()
        self.assertEqual([player.turn(*given), player.turn(*given)], [Action.EAST, Action.WEST])
        self.assertRaises(IndexError, player.turn, *given)


unittest.main()

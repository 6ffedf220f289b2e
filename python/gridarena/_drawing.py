"""draw, with which a bot shows what it is thinking."""

import reprlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import SupportsIndex

Canvas = Callable[[dict[str, object]], None]

_canvas: Canvas | None = None


def draw_on(canvas: Canvas | None) -> None:
    """Says where drawings go, as plain JSON."""
    global _canvas
    _canvas = canvas


@contextmanager
def drawing_on(canvas: Canvas) -> Iterator[None]:
    before = _canvas
    draw_on(canvas)
    try:
        yield
    finally:
        draw_on(before)


def current_canvas() -> Canvas | None:
    return _canvas


def draw(
    cells: object, *, color: str | None = None, text: object = None, path: bool = False
) -> None:
    """Marks a cell, or several, on this turn's board. It has no effect on play.

    color is a CSS name or "#rrggbb". With path, a line joins the cells in their order.
    """
    if _canvas:
        label = None if text is None else str(text)
        _canvas({"cells": _plain(cells), "color": _plain(color), "text": label, "path": bool(path)})


def _plain(value: object) -> object:
    """Whether the board has such a cell is for the engine to judge."""
    if value is None or isinstance(value, int | str):
        return value
    if fields := getattr(value, "_fields", None):
        return {name: _plain(getattr(value, name)) for name in fields}
    if isinstance(value, dict) and all(isinstance(key, str) for key in value):
        return {name: _plain(part) for name, part in value.items()} if value else []
    if isinstance(value, Iterable):
        return [_plain(part) for part in value]
    # NumPy's integers are not ints.
    return int(value) if isinstance(value, SupportsIndex) else reprlib.repr(value)

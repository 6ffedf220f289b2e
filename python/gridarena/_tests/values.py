"""Turns values into JSON and back. Unlike pickle, decoding never runs code of the sender's."""

import sys
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from collections.abc import Callable
from datetime import date, datetime
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol

MUTABLE: dict[str, Any] = {
    kind.__name__: kind for kind in (list, deque, set, dict, OrderedDict, Counter, defaultdict)
}
FROM_TEXT: dict[str, Callable[[str], object]] = {
    "complex": complex,
    "Decimal": Decimal,
    "Fraction": Fraction,
    "date": date.fromisoformat,
    "datetime": datetime.fromisoformat,
    "PosixPath": Path,
    "WindowsPath": Path,
}
FROM_ITEMS: dict[str, Callable[[list[Any]], object]] = {
    "tuple": tuple,
    "frozenset": frozenset,
    "bytes": bytes,
    "range": lambda ends: range(*ends),
    "slice": lambda ends: slice(*ends),
}
OUR_PACKAGES = ("pyrat", "gridarena")


class References(Protocol):
    """For all that is not plain data, and so stays in the process that made it."""

    def refer_to(self, value: object) -> list[Any]: ...

    def resolve(self, tag: str, *parts: Any) -> object: ...


class Codec:
    """Serves one call and its reply. A container that comes back is updated in place."""

    def __init__(self, references: References) -> None:
        self._references = references
        self._containers: dict[int, Any] = {}
        self._numbers: dict[int, int] = {}
        self._sent: set[int] = set()

    def encode(self, value: Any) -> Any:
        kind = type(value)
        name = kind.__name__
        if value is None or kind in (bool, int, float, str):
            return value
        if issubclass(kind, Enum) and is_ours(kind):
            return ["enum", kind.__module__, name, value.name]
        if kind.__module__ == "numpy" and hasattr(value, "tolist"):
            items = self.encode(value.tolist())
            return ["array", items, str(value.dtype)] if name == "ndarray" else items
        if issubclass(kind, str):
            return str.__str__(value)
        if issubclass(kind, int | float):
            return int(value) if issubclass(kind, int) else float(value)
        if kind in MUTABLE.values():
            return self._encode_container(value)
        if kind in (range, slice):
            return [name, [self.encode(end) for end in (value.start, value.stop, value.step)]]
        if kind in (tuple, frozenset, bytes):
            return [name, [self.encode(item) for item in value]]
        if issubclass(kind, tuple) and hasattr(value, "_fields"):
            return ["record", name, value._fields, [self.encode(item) for item in value]]
        if name in FROM_TEXT and kind.__module__.split(".")[0] in sys.stdlib_module_names:
            return ["text", name, str(value)]
        return self._references.refer_to(value)

    def decode(self, data: Any) -> Any:
        if not isinstance(data, list):
            return data
        tag, *parts = data
        if tag == "seen":
            return self._containers[parts[0]]
        if tag in MUTABLE:
            return self._decode_container(tag, *parts)
        if tag in FROM_ITEMS:
            return FROM_ITEMS[tag]([self.decode(item) for item in parts[0]])
        if tag == "text":
            return FROM_TEXT[parts[0]](parts[1])
        if tag == "record":
            return namedtuple(parts[0], parts[1])(*map(self.decode, parts[2]))
        if tag == "array":
            return import_module("numpy").array(self.decode(parts[0]), dtype=str(parts[1]))
        if tag == "enum":
            return our_class(parts[0], parts[1]).__members__[parts[2]]
        return self._references.resolve(tag, *parts)

    def _encode_container(self, value: Any) -> list[Any]:
        number = self._numbers.setdefault(id(value), len(self._containers))
        if number in self._sent:
            return ["seen", number]
        self._sent.add(number)
        self._containers[number] = value
        items = [self.encode(item) for item in _items_of(value)]
        factory = self.encode(getattr(value, "default_factory", None))
        return [type(value).__name__, number, items, factory]

    def _decode_container(self, tag: str, number: int, data: list[Any], factory: Any) -> Any:
        if number not in self._containers:
            made = defaultdict(self.decode(factory)) if tag == "defaultdict" else MUTABLE[tag]()
            self._containers[number] = made
            self._numbers[id(made)] = number
        container = self._containers[number]
        items = [self.decode(item) for item in data]
        # The caller may be looping over one that has not changed.
        if (set(items) != container) if tag == "set" else (items != _items_of(container)):
            _refill(container, items)
        return container


def _items_of(container: Any) -> list[Any]:
    return list(container.items() if isinstance(container, dict) else container)


def _refill(container: Any, items: list[Any]) -> None:
    container.clear()
    if isinstance(container, dict):
        for key, value in items:
            container[key] = value
    elif isinstance(container, set):
        container.update(items)
    else:
        container.extend(items)


def is_ours(kind: type) -> bool:
    return kind.__module__.split(".")[0] in OUR_PACKAGES


def our_class(module: str, name: str) -> Any:
    """A class of pyrat's or gridarena's, which both processes have."""
    if module.split(".")[0] not in OUR_PACKAGES or "__" in module:
        raise ValueError(module)
    found = getattr(import_module(module), name)
    if not (isinstance(found, type) and is_ours(found)):
        raise ValueError(name)
    return found

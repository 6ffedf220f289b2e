"""A stand-in for an object of the other process."""

import copy
import operator
from collections.abc import Callable
from typing import Any, Protocol

ARITHMETIC = ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "matmul")
COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")
ALONE = (len, iter, next, reversed, str, repr, bool, hash, int, float, abs, operator.neg)

# All that one process may ask the other to do. The first argument is always the stand-in's object.
OPERATIONS: dict[str, Callable[..., Any]] = {
    **{each.__name__: each for each in ALONE},
    **{name: getattr(operator, name) for name in (*ARITHMETIC, *COMPARISONS)},
    **{f"r{name}": lambda a, b, name=name: getattr(operator, name)(b, a) for name in ARITHMETIC},
    **{name: getattr(operator, name) for name in ("getitem", "setitem", "delitem", "contains")},
    "getattr": getattr,
    "setattr": setattr,
    "delattr": delattr,
    "call": lambda function, args, named: function(*args, **dict(named)),
    "instancecheck": lambda kind, value: isinstance(value, kind),
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
}

# Test runners look for these on whatever a test file imports.
RUNNERS_OWN = ("__", "_pytest", "pytestmark", "_fixture")


class Owner(Protocol):
    def ask(self, operation: str, *args: object) -> Any: ...

    def may_judge(self, remote: "Remote", other: object) -> bool: ...


class Remote:
    # The name by which a test imported it, and whether a test made it from a class.
    _title: str | None = None
    _is_subject = False

    def __init__(self, owner: Owner, number: int, kind: type | None) -> None:
        vars(self).update(_owner=owner, _number=number, _kind=kind)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """So that `isinstance(maze, Maze)` holds."""
        return self._kind or Remote

    @property
    def __doc__(self) -> Any:  # type: ignore[override]
        return self._owner.ask("getattr", self, "__doc__")

    def __getattr__(self, name: str) -> Any:
        if name == "__name__" and self._title:
            return self._title
        if name.startswith(RUNNERS_OWN):
            raise AttributeError(name)
        return self._owner.ask("getattr", self, name)

    def __setattr__(self, name: str, value: object) -> None:
        self._owner.ask("setattr", self, name, value)

    def __call__(self, /, *args: object, **named: object) -> Any:
        result = self._owner.ask("call", self, args, tuple(named.items()))
        if type(result) is Remote and (self._title or "")[:1].isupper():
            vars(result)["_is_subject"] = True
        return result

    def __repr__(self) -> str:
        return self._title or str(self._owner.ask("repr", self))

    def __deepcopy__(self, memo: object) -> Any:
        return self._owner.ask("deepcopy", self)

    def __contains__(self, item: object) -> bool:
        if self._owner.may_judge(self, item):
            return bool(self._owner.ask("contains", self, item))
        return item in list(self._owner.ask("iter", self))


def _passed_on(operation: str) -> Callable[..., Any]:
    return lambda self, *args: self._owner.ask(operation, self, *args)


def _operator(operation: str) -> Callable[..., Any]:
    def apply(self: Remote, other: object) -> Any:
        if not self._owner.may_judge(self, other):
            return NotImplemented
        result = self._owner.ask(operation, self, other)
        if type(result) is Remote and self._is_subject:
            vars(result)["_is_subject"] = True
        return result

    return apply


for _name in OPERATIONS:
    _is_operator = _name in COMPARISONS or _name.removeprefix("r") in ARITHMETIC
    if f"__{_name}__" not in vars(Remote):
        setattr(Remote, f"__{_name}__", (_operator if _is_operator else _passed_on)(_name))

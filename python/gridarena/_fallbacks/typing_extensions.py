"""Enough of typing_extensions for annotations: PyRat's 2024 template imports it in every bot."""

import typing

Item = typing.TypeVar("Item")


def _unchanged(item: Item) -> Item:
    return item


# What an older typing lacks. A running program needs no more of these than that they exist.
_names: dict[str, object] = {
    "Self": typing.Any,
    "Never": typing.NoReturn,
    "LiteralString": str,
    "Required": typing.Optional,
    "NotRequired": typing.Optional,
    "ReadOnly": typing.Optional,
    "Unpack": typing.Optional,
    "TypeIs": typing.TypeGuard,
    "override": _unchanged,
}
_names.update({name: getattr(typing, name) for name in typing.__all__})

globals().update(_names)
__all__ = list(_names)

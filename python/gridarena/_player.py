"""What the three games' Player classes share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar

Value = TypeVar("Value")


class Alias(Generic[Value]):
    """A getter spelled as an attribute. Unlike a property, a subclass may assign over it."""

    def __init__(self, getter: Callable[[Any], Value]) -> None:
        self._getter = getter

    def __get__(self, instance: object, owner: type | None = None) -> Value:
        return self if instance is None else self._getter(instance)  # type: ignore[return-value]


class BasePlayer(ABC):
    """A bot. Each game gets a new instance, and calls its three phases in order."""

    _game: ClassVar[str]
    # Defaults, for a bot whose constructor does not call ours.
    _seat_name: str | None = None
    _chosen_name: str | None = None

    def __init__(self, name: str | None = None) -> None:
        self._chosen_name = name

    def get_name(self) -> str:
        """The name that this bot plays under. In a match, the match chooses it."""
        return self._seat_name or self._chosen_name or type(self).__name__

    name: Alias[str] = Alias(get_name)

    @abstractmethod
    def preprocessing(self, setting: Any, view: Any, /) -> None: ...

    @abstractmethod
    def turn(self, setting: Any, view: Any, /) -> object: ...

    @abstractmethod
    def postprocessing(self, setting: Any, view: Any, stats: dict[str, Any], /) -> None: ...

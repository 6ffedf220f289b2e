"""One end of the line between the tests and the submission. Either end may call the other."""

import builtins
import json
import os
from types import BuiltinMethodType, MethodType
from typing import Any, NoReturn

from gridarena._tests.remote import OPERATIONS, Remote
from gridarena._tests.values import Codec, is_ours, our_class

LONGEST_MESSAGE = 32 * 2**20
TYPES = (bool, int, float, str, list, tuple, set, frozenset, dict)


class Peer:
    """Takes over standard input and output, so that nothing that is printed can reach the line."""

    def __init__(self) -> None:
        self._incoming = os.fdopen(os.dup(0), "rb")
        self._outgoing = os.fdopen(os.dup(1), "wb")
        nothing = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(nothing, descriptor)
        self._lent: list[object] = []
        self._lent_numbers: dict[int, int] = {}
        self._borrowed: dict[int, Any] = {}

    def ask(self, operation: str, *args: object) -> Any:
        codec = Codec(self)
        self._send({"operation": operation, "args": codec.encode(args)})
        reply = self.serve()
        try:
            codec.decode(reply["args"])
            self.show(str(reply["printed"]))
            value = codec.decode(reply["value"])
            error = _rebuilt(*value) if reply["raised"] else None
        except Exception:
            self.hang_up()
        if error:
            raise error
        # A method is asked for once, which halves the messages of a loop.
        if operation == "getattr" and reply.get("isMethod") and type(value) is Remote:
            vars(args[0])[str(args[1])] = value
        return value

    def serve(self) -> dict[str, Any]:
        """Answers the other end's calls, until it sends a reply."""
        while True:
            try:
                message = dict(json.loads(self._incoming.readline(LONGEST_MESSAGE)))
                if "operation" not in message:
                    return message
                codec = Codec(self)
                args = codec.decode(message["args"])
            except Exception:
                self.hang_up()
            self._send(self._answer(codec, message["operation"], args))

    def _answer(self, codec: Codec, operation: str, args: tuple[Any, ...]) -> dict[str, object]:
        raised = False
        try:
            value = self.perform(operation, args)
        except BaseException as error:
            fields = {name: each for name, each in vars(error).items() if name[0] != "_"}
            place = self.locate(error)
            parts = (error.msg,) if isinstance(error, SyntaxError) else error.args
            value, raised = (type(error), parts, fields, place), True
        return {
            # The arguments go back too, since the call may have changed them.
            "args": codec.encode(args),
            "value": codec.encode(value),
            "raised": raised,
            "printed": self.take_printed(),
            "isMethod": type(value) in (MethodType, BuiltinMethodType),
        }

    def _send(self, message: dict[str, object]) -> None:
        self._outgoing.write(json.dumps(message).encode() + b"\n")
        self._outgoing.flush()

    def refer_to(self, value: Any) -> list[Any]:
        is_class = issubclass(type(value), type)
        is_error = is_class and issubclass(value, BaseException)
        if is_class and any(value is each for each in vars(builtins).values()):
            return ["type", value.__name__]
        if (type(value) is Remote or is_error) and "_number" in vars(value):
            return ["yours", value._number]
        number = self._lent_numbers.setdefault(id(value), len(self._lent))
        if number == len(self._lent):
            self._lent.append(value)
        if is_error:
            return ["error", number, value.__name__, self.refer_to(value.__mro__[1])]
        kind = next((each for each in type(value).__mro__ if is_ours(each)), None)
        return ["mine", number, kind and [kind.__module__, kind.__name__]]

    def resolve(self, tag: str, *parts: Any) -> object:
        if tag == "type":
            kind = getattr(builtins, parts[0])
            is_safe = kind in TYPES or kind is SystemExit or issubclass(kind, Exception)
            return kind if is_safe else RuntimeError
        number = parts[0]
        if tag == "yours":
            return self._lent[number]
        if number not in self._borrowed and tag == "error":
            # Only a real exception can be raised and caught.
            base: Any = self.resolve(*parts[2])
            base = base if type(base) is type and issubclass(base, Exception) else Exception
            self._borrowed[number] = type(parts[1], (base,), {"_number": number})
        if number not in self._borrowed:
            self._borrowed[number] = Remote(self, number, self.kind_of(parts[1]))
        return self._borrowed[number]

    def owns(self, value: object) -> bool:
        return id(value) in self._lent_numbers

    # The two ends differ in what follows.

    def perform(self, operation: str, args: tuple[Any, ...]) -> object:
        return OPERATIONS[operation](*args)

    def may_judge(self, remote: Remote, other: object) -> bool:
        """Whether the other process may say how its object compares with `other`."""
        return True

    def kind_of(self, name: list[str] | None) -> type | None:
        return our_class(*name) if name else None

    def locate(self, error: BaseException) -> str:
        return ""

    def take_printed(self) -> str:
        return ""

    def show(self, printed: str) -> None:
        """What the other process printed during a call."""

    def hang_up(self) -> NoReturn:
        """The other end has gone, or talks nonsense. An exception might be caught."""
        os._exit(1)


def _rebuilt(kind: Any, args: tuple[Any, ...], fields: dict[str, Any], place: str) -> BaseException:
    if type(kind) is not type or not issubclass(kind, BaseException):
        raise TypeError(kind)
    error: BaseException = kind.__new__(kind)
    error.args = args
    vars(error).update({name: each for name, each in fields.items() if name[0] != "_"})
    vars(error)["_place"] = str(place)
    return error

"""The teacher's process. It runs the tests, and alone tells the host what passed."""

import ast
import json
import os
import random
import sys
import traceback
from types import CodeType, FrameType, ModuleType, TracebackType
from typing import Any, NoReturn

from gridarena._tests.modules import Finder, describe, parse
from gridarena._tests.peer import Peer
from gridarena._tests.remote import Remote
from gridarena._tests.runners import run_pytest, run_unittest

# Through any of these, a submission could reach the tests.
NEVER_LENT = (FrameType, CodeType, TracebackType, ModuleType)
LONGEST_DETAIL = 1000


class Examiner(Peer):
    """Trusts nothing that the submission's process sends."""

    def __init__(self) -> None:
        self._reports = os.fdopen(os.dup(2), "w")
        super().__init__()

    def report(self, **fields: object) -> None:
        print(json.dumps(fields), file=self._reports, flush=True)

    def perform(self, operation: str, args: tuple[Any, ...]) -> object:
        if not self.owns(args[0]):
            self.hang_up()
        if operation.endswith("attr") and args[1].startswith("_"):
            raise AttributeError(f"{args[1]} is private to the test's object")
        return super().perform(operation, args)

    def refer_to(self, value: Any) -> list[Any]:
        if issubclass(type(value), NEVER_LENT):
            self.hang_up()
        return super().refer_to(value)

    def may_judge(self, remote: Remote, other: object) -> bool:
        """An object that claims to equal everything must not be asked about an expected value."""
        return type(other) is Remote or remote._is_subject

    def kind_of(self, name: list[str] | None) -> type | None:
        return None

    def show(self, printed: str) -> None:
        sys.stdout.write(printed)

    def hang_up(self) -> NoReturn:
        self.report(lost=True)
        os._exit(1)


class Record:
    """What a test runner tells of its work."""

    def __init__(self, examiner: Examiner, finder: Finder, wanted: list[str] | None) -> None:
        self._examiner = examiner
        self._finder = finder
        self._wanted = wanted
        self._detail: str | None = None

    def collected(self, names: list[str]) -> list[str]:
        """Returns those that are to be run."""
        self._finder.is_collecting = False
        self._examiner.report(tests=names, imports=self._finder.imports())
        return [name for name in names if name in (self._wanted or [])]

    def start(self, name: str) -> None:
        self._detail = self._finder.failure = None
        self._examiner.report(start=name)

    def fail(self, error: BaseException | str) -> None:
        self._detail = self._detail or self._explain(error)

    def finish(self, name: str) -> None:
        detail = self._finder.loaded_nothing or self._finder.failure or self._detail
        self._examiner.report(finish=name, detail=detail and detail[:LONGEST_DETAIL])

    def refuse(self, error: BaseException | str) -> NoReturn:
        self._examiner.report(fault=self._finder.loaded_nothing or self._explain(error))
        os._exit(1)

    def _explain(self, error: BaseException | str) -> str:
        if isinstance(error, str):
            return error
        # A bare `assert` has no message, but its line says what was expected.
        lines = [frame.line for frame in traceback.extract_tb(error.__traceback__)]
        return describe(error) or (lines and lines[-1]) or "it failed"


def examine(file: str, seed: str, wanted: list[str] | None = None) -> None:
    """With none `wanted`, it only lists the tests."""
    examiner = Examiner()
    folder = os.path.dirname(file)
    finder = Finder(folder, None if wanted is None else examiner)
    record = Record(examiner, finder, wanted)
    sys.path.insert(0, folder)
    random.seed(seed)
    try:
        run = run_unittest if is_unittest(file) else run_pytest
        run(file, record, lambda: sys.meta_path.insert(0, finder))
    except BaseException as error:
        record.refuse(error)
    os._exit(0)


def is_unittest(file: str) -> bool:
    """Whether it can do without pytest, which starts slowly, and may not be installed."""
    tree = parse(file)
    imported = {node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
    imported |= {node.module or "" for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    needs_pytest = any(
        (isinstance(node, ast.FunctionDef) and node.name.startswith("test"))
        or (isinstance(node, ast.ClassDef) and node.name.startswith("Test") and not node.bases)
        for node in ast.iter_child_nodes(tree)
    )
    return "unittest" in imported and "pytest" not in imported and not needs_pytest

"""Runs a file of tests with pytest or unittest. A test that is marked to be skipped is left out."""

import os
import unittest
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NoReturn, Protocol

SKIPPED = "it was skipped"
NO_PYTEST = "these tests need pytest; install it with: python -m pip install pytest"


class Record(Protocol):
    def collected(self, names: list[str]) -> list[str]: ...

    def start(self, name: str) -> None: ...

    def fail(self, error: BaseException | str) -> None: ...

    def finish(self, name: str) -> None: ...

    def refuse(self, error: BaseException | str) -> NoReturn: ...


def run_pytest(file: str, record: Record, before_import: Callable[[], None]) -> None:
    if not find_spec("pytest"):
        record.refuse(NO_PYTEST)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    folder = os.path.dirname(file)
    options = ["-p", "no:cacheprovider", "--capture=sys", "-c", os.devnull]
    options += [f"--rootdir={folder}", f"--confcutdir={folder}"]
    import_module("pytest").main([file, *options], plugins=[Plugin(record, before_import)])


class Plugin:
    def __init__(self, record: Record, before_import: Callable[[], None]) -> None:
        self._record = record
        self._before_import = before_import

    def pytest_load_initial_conftests(self) -> None:
        self._before_import()

    def pytest_exception_interact(self, call: Any) -> None:
        if call.when == "collect":
            error = call.excinfo.value
            self._record.refuse(error.__cause__ or error)

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        named = {_name_of(item.nodeid): item for item in items if not _is_left_out(item)}
        items[:] = [named[name] for name in self._record.collected(list(named))]

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self._record.start(_name_of(nodeid))

    def pytest_runtest_makereport(self, call: Any) -> None:
        if call.excinfo:
            self._record.fail(call.excinfo.value)

    def pytest_runtest_logreport(self, report: Any) -> None:
        if not report.passed:
            self._record.fail(SKIPPED if report.skipped else "it failed")

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        self._record.finish(_name_of(nodeid))


def _name_of(nodeid: str) -> str:
    return nodeid.partition("::")[2].replace("::", ".")


def _is_left_out(item: Any) -> bool:
    return _is_skipped(getattr(item, "obj", None), getattr(item, "cls", None)) or any(
        mark.name in ("skip", "skipif", "xfail") and (mark.name == "skip" or all(mark.args))
        for mark in item.iter_markers()
    )


def _is_skipped(*holders: object) -> bool:
    signs = ("__unittest_skip__", "__unittest_expecting_failure__")
    return any(getattr(holder, sign, False) for holder in holders for sign in signs)


def run_unittest(file: str, record: Record, before_import: Callable[[], None]) -> None:
    before_import()
    module = import_module(os.path.splitext(os.path.basename(file))[0])
    named = {
        _title_of(test): test
        for test in _tests_in(unittest.defaultTestLoader.loadTestsFromModule(module))
        if not _is_skipped(test, getattr(test, test._testMethodName))
    }
    for name in record.collected(list(named)):
        record.start(name)
        # In a suite of its own, so that a failure of `setUpClass` is this test's too.
        result = Result(record)
        unittest.TestSuite([named[name]]).run(result)
        record.finish(name)


def _title_of(test: unittest.TestCase) -> str:
    return test.id().partition(".")[2]


def _tests_in(suite: Any) -> Iterator[unittest.TestCase]:
    for item in suite:
        yield from _tests_in(item) if isinstance(item, unittest.TestSuite) else [item]


class Result(unittest.TestResult):
    def __init__(self, record: Record) -> None:
        super().__init__()
        self._record = record

    def addError(self, test: object, err: Any) -> None:
        self._record.fail(err[1])

    addFailure = addError

    def addSubTest(self, test: object, subtest: object, err: Any) -> None:
        if err:
            self._record.fail(err[1])

    def addSkip(self, test: object, reason: str) -> None:
        self._record.fail(SKIPPED)

"""Does once the part of loading a bot that runs none of its code."""

import dis
import os
import sys
import warnings
from contextlib import suppress
from importlib import import_module
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

from gridarena._runner.workspace import read_source

# Importing these prints nothing, and starts no thread.
QUIET_PACKAGES = {"networkx", "numpy", "scipy", "torch", "typing_extensions"}
QUIET_MODULES = QUIET_PACKAGES | sys.stdlib_module_names - {"antigravity", "idlelib", "this"}


def preload(path: str) -> None:
    """Compiles the bot's files, and imports the libraries that they name."""
    own_files = _files_by_name(os.getcwd())
    compiled: dict[tuple[str, bytes], CodeType] = {}
    paths, seen = [path], set()
    for each in paths:
        source = read_source(each)
        if isinstance(source, str):
            continue
        # The child will compile it again, and tell its author what is wrong.
        with suppress(Exception), warnings.catch_warnings():
            warnings.simplefilter("error")
            compiled[each, source] = compile(source, each, "exec", dont_inherit=True)
        for name in _imported_names(compiled.get((each, source))):
            if name in seen:
                continue
            seen.add(name)
            paths += own_files.get(name, [])
            if name in QUIET_MODULES and name not in own_files:
                with suppress(Exception):
                    import_module(name)
    _reuse(compiled)


def _imported_names(code: CodeType | None) -> list[str]:
    """Too many rather than too few: `from players import Base` may name a file with either word."""
    steps = dis.get_instructions(code) if code else ()
    imports = [step.argval for step in steps if step.opname in ("IMPORT_NAME", "IMPORT_FROM")]
    return [word for name in imports for word in name.split(".")]


def _files_by_name(top: str) -> dict[str, list[str]]:
    """A package goes by its folder's name."""
    files: dict[str, list[str]] = {}
    for folder, _, names in os.walk(top):
        for name in names:
            stem, extension = os.path.splitext(name)
            if extension == ".py":
                module = os.path.basename(folder) if stem == "__init__" else stem
                files.setdefault(module, []).append(os.path.join(folder, name))
    return files


def _reuse(compiled: dict[tuple[str, bytes], CodeType]) -> None:
    compile_anew = SourceFileLoader.source_to_code

    def source_to_code(
        loader: SourceFileLoader, data: Any, path: Any, *more: Any, **named: Any
    ) -> CodeType:
        known = compiled.get((path, data)) if isinstance(data, bytes) else None
        return known or compile_anew(loader, data, path, *more, **named)

    SourceFileLoader.source_to_code = source_to_code  # type: ignore[method-assign, assignment]

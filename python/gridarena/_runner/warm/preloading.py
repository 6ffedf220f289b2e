"""Does once the part of loading a bot that runs none of its code."""

import dis
import os
import sys
import warnings
from contextlib import suppress
from importlib import import_module
from importlib.machinery import SourceFileLoader

from gridarena._runner.loading import may_be_functions
from gridarena._runner.workspace import read_source, remember_sources

# Importing these prints nothing, and starts no thread.
QUIET_PACKAGES = {"networkx", "numpy", "scipy", "torch", "typing_extensions"}
QUIET_MODULES = QUIET_PACKAGES | sys.stdlib_module_names - {"antigravity", "idlelib", "this"}


def preload(path: str) -> None:
    """Compiles the bot's files, and imports the libraries that they name."""
    own_files = _files_by_name(os.getcwd())
    remember_sources()
    # The answer is remembered, so no child has to parse the file.
    with suppress(Exception), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        may_be_functions(read_source(path), path)
    paths, seen = [path], set()
    for each in paths:
        for name in _imported_names(each):
            if name in seen:
                continue
            seen.add(name)
            paths += own_files.get(name, [])
            if name in QUIET_MODULES and name not in own_files:
                with suppress(Exception):
                    import_module(name)


def _imported_names(path: str) -> list[str]:
    """Too many rather than too few: `from players import Base` may name a file with either word."""
    steps = []
    # The child will compile it again, and tell its author what is wrong.
    with suppress(Exception), warnings.catch_warnings():
        warnings.simplefilter("error")
        code = SourceFileLoader("", path).source_to_code(read_source(path), path)
        steps = list(dis.get_instructions(code))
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

"""Imports a bot's file as it would be imported in a course workspace."""

import codecs
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec
from types import CodeType, ModuleType
from typing import Any

from gridarena._runner.faults import OUR_FOLDER, is_installed
from gridarena._runner.namesakes import offer_namesakes
from gridarena._scripts import skipping_games

FALLBACKS = os.path.join(OUR_FOLDER, "gridarena", "_fallbacks")
PACKAGES = ("players", "utils")
USUAL_NAME = "pyrat_workspace"


def import_bot(path: str) -> ModuleType:
    sys.dont_write_bytecode = True
    sys.argv = [path]
    folder = os.path.dirname(path)
    workspace = _find_workspace(folder)
    _arrange_path(folder, workspace)
    offer_namesakes(path)

    name = _module_name(path, workspace)
    loader = SourceFileLoader(name, path)
    module = module_from_spec(ModuleSpec(name, loader, origin=path))
    module.__file__ = path
    sys.modules[name] = module
    # A pickle that the file wrote when it ran as a script names its classes as those of __main__.
    vars(sys.modules["__main__"])["__getattr__"] = lambda name: _class_in(module, name)
    with skipping_games():
        exec(loader.source_to_code(read_source(path), path), vars(module))
    return module


def _class_in(module: ModuleType, name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    return getattr(module, name)


def read_source(path: str) -> bytes | str:
    """Python itself reads every encoding but UTF-16, in which some Windows tools save."""
    source = SourceFileLoader("", path).get_data(path)
    is_utf16 = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return source.decode("utf-16") if is_utf16 else source


def remember_sources() -> None:
    """From now on a file is read and compiled once, so an edit does not change games under way."""
    read, compile_source = SourceFileLoader.get_data, SourceFileLoader.source_to_code
    sources: dict[str, bytes] = {}
    compiled: dict[tuple[str, bytes], CodeType] = {}

    def get_data(loader: SourceFileLoader, path: str) -> bytes:
        data = sources.get(path) or read(loader, path)
        return sources.setdefault(path, data) if path.endswith(".py") else data

    def source_to_code(
        loader: SourceFileLoader, data: Any, path: Any, *more: Any, **named: Any
    ) -> CodeType:
        if (path, data) not in compiled:
            compiled[path, data] = compile_source(loader, data, path, *more, **named)
        return compiled[path, data]

    SourceFileLoader.get_data = get_data  # type: ignore[method-assign, assignment]
    SourceFileLoader.source_to_code = source_to_code  # type: ignore[method-assign, assignment]


def _find_workspace(folder: str) -> str | None:
    """The folder that holds `players`: the bot's own, the next one up, or any that it lies in."""
    for place in (folder, os.path.dirname(folder)):
        if os.path.isdir(os.path.join(place, "players")):
            return place
    above, players, _ = folder.rpartition(f"{os.sep}players{os.sep}")
    return above + os.sep if players else None


def _arrange_path(folder: str, workspace: str | None) -> None:
    """The bot's own files come before any others of the same name."""
    others = _take_other_workspaces()
    if workspace:
        own = [folder, workspace, *(os.path.join(workspace, name) for name in PACKAGES)]
        put_before_installed_packages(own)
        offer_workspace_package(workspace)
    else:
        own = [folder, os.path.dirname(folder)]
        put_before_installed_packages([folder])
        sys.path.append(os.path.dirname(folder))
    sys.path += [*others, FALLBACKS]

    for name in PACKAGES:
        spec = PathFinder.find_spec(name, own if workspace else [folder])
        if spec and spec.loader:
            continue
        places = [os.path.join(place, name) for place in (*own, *others)]
        if spec:
            _offer_package(name, places)
        elif name == "players":
            # Files copied out of `players`, to be submitted say, still import each other by it.
            _offer_package(name, [folder, *places])


def _take_other_workspaces() -> list[str]:
    """PyRat's init_workspace puts a workspace on every program's path, through a .pth file.

    A bot that imported from it would play somebody else's code, so it is dropped. One that
    PYTHONPATH names is wanted, and is returned.
    """
    others = [
        place
        for place in sys.path
        if not is_installed(place) and os.path.isdir(os.path.join(place, "players"))
    ]
    sys.path[:] = [place for place in sys.path if place not in others]
    named = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    return [place for place in others if place in map(os.path.abspath, filter(None, named))]


def put_before_installed_packages(folders: list[str]) -> None:
    """But after the standard library, which a file called queue.py must not hide."""
    # Not is_installed: a wheel's runner lies deep inside site-packages, and is first on the path.
    installed = (index for index, place in enumerate(sys.path) if place.endswith("-packages"))
    at = next(installed, len(sys.path))
    sys.path[at:at] = folders


def offer_workspace_package(workspace: str) -> None:
    """In a workspace of 2026, a player may be imported as pyrat_workspace.players.greedy."""
    is_named_so = os.path.basename(os.path.normpath(workspace)) == USUAL_NAME
    if is_named_so and USUAL_NAME not in sys.modules:
        _offer_package(USUAL_NAME, [workspace])


def _offer_package(name: str, folders: list[str]) -> None:
    """A folder with no __init__.py would lose to a package of its name anywhere on the path."""
    spec = ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = folders
    sys.modules[name] = module_from_spec(spec)


def _module_name(path: str, workspace: str | None) -> str:
    """players.Greedy, say, under which relative imports work. Never __main__."""
    stem = os.path.splitext(os.path.basename(path))[0].replace(".", "_")
    packages = os.path.relpath(path, workspace).split(os.sep)[:-1] if workspace else []
    if packages[:1] == ["players"]:
        return ".".join([*packages, stem])
    is_taken = stem in sys.modules or stem in sys.stdlib_module_names
    return f"{stem}_bot" if is_taken else stem

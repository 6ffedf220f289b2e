"""Imports a bot's file as it would be imported in a course workspace."""

import codecs
import os
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import find_spec, module_from_spec
from types import ModuleType

from gridarena._runner.faults import OUR_FOLDER, is_installed

FALLBACKS = os.path.join(OUR_FOLDER, "gridarena", "_fallbacks")


def import_bot(path: str) -> ModuleType:
    sys.dont_write_bytecode = True
    sys.argv = [path]
    folder = os.path.dirname(path)
    workspace = _find_workspace(folder)
    if workspace:
        shared = [os.path.join(workspace, name) for name in ("players", "utils")]
        _put_before_installed_packages([folder, workspace, *shared])
    else:
        _put_before_installed_packages([folder])
        sys.path.append(os.path.dirname(folder))
        _offer_as_players(folder)
    sys.path.append(FALLBACKS)

    name = _module_name(path, workspace)
    module = module_from_spec(ModuleSpec(name, SourceFileLoader(name, path), origin=path))
    module.__file__ = path
    sys.modules[name] = module
    exec(compile(read_source(path), path, "exec"), vars(module))
    return module


def read_source(path: str) -> bytes | str:
    """Python itself reads every encoding but UTF-16, in which some Windows tools save."""
    with open(path, "rb") as file:
        source = file.read()
    is_utf16 = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return source.decode("utf-16") if is_utf16 else source


def _find_workspace(folder: str) -> str | None:
    """The folder that holds `players`: the bot's own, the next one up, or any that it lies in."""
    for place in (folder, os.path.dirname(folder)):
        if os.path.isdir(os.path.join(place, "players")):
            return place
    above, players, _ = folder.rpartition(f"{os.sep}players{os.sep}")
    return above + os.sep if players else None


def _put_before_installed_packages(folders: list[str]) -> None:
    """But after the standard library, which a file called queue.py must not hide."""
    at = next((index for index, place in enumerate(sys.path) if is_installed(place)), len(sys.path))
    sys.path[at:at] = folders


def _offer_as_players(folder: str) -> None:
    """Files copied out of `players`, to be handed in say, still import each other through it."""
    if find_spec("players") is None:
        spec = ModuleSpec("players", None, is_package=True)
        spec.submodule_search_locations = [folder]
        sys.modules["players"] = module_from_spec(spec)


def _module_name(path: str, workspace: str | None) -> str:
    """players.Greedy, say, under which relative imports work. Never __main__."""
    stem = os.path.splitext(os.path.basename(path))[0].replace(".", "_")
    packages = os.path.relpath(path, workspace).split(os.sep)[:-1] if workspace else []
    if packages[:1] == ["players"]:
        return ".".join([*packages, stem])
    is_taken = stem in sys.modules or stem in sys.stdlib_module_names
    return f"{stem}_bot" if is_taken else stem

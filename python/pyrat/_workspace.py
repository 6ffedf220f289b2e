"""A student's workspace: the folder that holds `players` and `games`."""

import os
import sys
from importlib import import_module
from types import FrameType

from gridarena._runner.faults import OURS
from gridarena._runner.workspace import (
    USUAL_NAME,
    offer_workspace_package,
    put_before_installed_packages,
)

# The name that PyRat gives it, so that one of the two replaces the other.
PATH_FILE = "pyrat_workspace_path.pth"
# A script may lie in the workspace itself, in games, or in a folder of games.
MOST_LEVELS = 3

StrPath = str | os.PathLike[str]


def init_workspace(target_directory: StrPath = USUAL_NAME) -> None:
    """Writes sample players and games there, unless it exists, and puts it on Python's path."""
    import sysconfig

    workspace = os.path.abspath(target_directory)
    if not os.path.exists(workspace) or not is_valid_directory(workspace):
        _copy_samples(workspace)
    put_before_installed_packages([workspace])
    path_file = os.path.join(sysconfig.get_paths()["purelib"], PATH_FILE)
    try:
        with open(path_file, "w", encoding="locale") as file:
            file.write(f"{workspace}\n")
    except (OSError, UnicodeError) as error:
        _say(f"Only scripts inside the workspace can import its players: {error}")
    else:
        _say("Workspace added to Python path")
    _say("Your workspace is ready: run a script from its games folder.")


def create_workspace(target_directory: StrPath) -> None:
    """The spelling of 2024: makes pyrat_workspace inside that folder."""
    _copy_samples(os.path.abspath(os.path.join(target_directory, USUAL_NAME)))


def is_valid_directory(directory: StrPath) -> bool:
    """Whether it is a folder, or could be made. Nothing is made."""
    path = os.path.abspath(directory)
    while True:
        try:
            os.stat(path)
        except FileNotFoundError:
            if path == os.path.dirname(path):
                return False
            path = os.path.dirname(path)
        except (OSError, ValueError):
            return False
        else:
            return os.path.isdir(path)


def generate_documentation(workspace_directory: StrPath) -> None:
    """Writes a page for pyrat, and one for each player's file, in the workspace's `doc`."""
    import pydoc
    from pathlib import Path

    from gridarena._scripts import skipping_games

    workspace = Path(workspace_directory).resolve()
    names = sorted(name[:-3] for name in os.listdir(workspace / "players") if name.endswith(".py"))
    put_before_installed_packages([str(workspace), str(workspace / "players")])
    (workspace / "doc").mkdir(exist_ok=True)
    writer = pydoc.HTMLDoc()
    for name in ["pyrat", *names]:
        with skipping_games():
            page = writer.page(name, writer.document(import_module(name), name))
            (workspace / "doc" / f"{name}.html").write_text(page, encoding="utf-8")


def offer_workspace_of_importer(frame: FrameType | None) -> None:
    """Lets `from players.X import X` work from any script of a workspace, with nothing set up."""
    while frame and frame.f_code.co_filename.startswith("<frozen "):
        frame = frame.f_back
    script = frame.f_globals.get("__file__") if frame else None
    # A hosted bot's path is its runner's to arrange.
    if script and script.startswith(OURS):
        return
    folder = os.path.dirname(os.path.abspath(script)) if script else os.getcwd()
    for _ in range(MOST_LEVELS):
        if os.path.isdir(os.path.join(folder, "players")):
            # So it comes before any other workspace, which init_workspace may have added.
            put_before_installed_packages([folder])
            offer_workspace_package(folder)
            return
        folder = os.path.dirname(folder)


def _copy_samples(workspace: str) -> None:
    import shutil

    from gridarena._engine_files import package_file
    from gridarena._errors import InputError

    if os.path.exists(workspace) or not is_valid_directory(workspace):
        raise InputError(f"cannot make a workspace at {workspace}: a file or folder is in the way")
    samples = package_file("python/sample-workspace")
    shutil.copytree(samples, workspace, ignore=shutil.ignore_patterns("__pycache__"))
    _say(f"Workspace created in {workspace}")


def _say(text: str) -> None:
    print(text, file=sys.stderr)

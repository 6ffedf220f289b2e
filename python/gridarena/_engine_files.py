"""Finds the engine, and the Node that runs it."""

import shutil
import subprocess
from pathlib import Path

from gridarena._errors import EngineError

OLDEST_NODE = 20
HOW_TO_GET_NODE = (
    "Install it from https://nodejs.org, or with `conda install -c conda-forge nodejs`, "
    "then open your terminal or editor again."
)


def engine_file(name: str) -> str:
    """A file of `dist`, which lies inside an installed wheel, or else beside `python`."""
    here = Path(__file__).resolve().parent
    for package in (here / "_engine", here.parents[1]):
        if (package / "dist" / name).exists():
            return str(package / "dist" / name)
    raise EngineError(f"gridarena's engine is not built: run `npm ci` in {here.parents[1]}")


def find_node() -> str:
    node = shutil.which("node")
    if node is None:
        raise EngineError(
            f"gridarena needs Node.js {OLDEST_NODE} or later, and there is no `node` on PATH. "
            + HOW_TO_GET_NODE
        )
    return node


def refuse_old_node(node: str) -> None:
    """Starts a process, so it is worth asking only once something has gone wrong."""
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    major = version.removeprefix("v").partition(".")[0]
    if major.isdigit() and int(major) < OLDEST_NODE:
        raise EngineError(
            f"gridarena needs Node.js {OLDEST_NODE} or later, but {node} is {version}. "
            + HOW_TO_GET_NODE
        )

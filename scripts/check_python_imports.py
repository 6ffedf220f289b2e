"""Checks that Python's imports form no circle, those inside functions included.

Usage: check_python_imports.py FOLDER
"""

import ast
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

PACKAGES = ("gridarena", "pyrat")


def name_of(path: Path) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def imports_of(file: Path, modules: dict[str, Path]) -> Iterator[str]:
    """`from a import b` imports the module a.b if there is one, and otherwise a."""
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            if node.level:
                sys.exit(f"{file}: line {node.lineno}: write this import in full")
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in modules else str(node.module)


def main(folder: Path) -> None:
    files = [file for package in PACKAGES for file in (folder / package).rglob("*.py")]
    modules = {name_of(file.relative_to(folder)): file for file in files}
    if not modules:
        sys.exit(f"{folder} holds none of {', '.join(PACKAGES)}")
    graph = {name: set(imports_of(file, modules)) for name, file in modules.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        sys.exit(f"no-cycles: {' -> '.join(reversed(error.args[1]))}")
    print(f"Python's imports form no circle in {len(modules)} modules.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

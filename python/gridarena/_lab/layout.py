"""Where a lab's modules lie, and the names by which its own code imports them."""

import ast
import contextlib
from pathlib import Path


def package_of(classes: Path, sources: list[Path], top: Path) -> list[str]:
    """The package that holds the folder `classes`: ["Lab9"] for `from Lab9.maze import Maze`.

    A module that is imported by two names is loaded twice, and a singleton is then two objects.
    So we must use the name that the student's code does.
    """
    folders = list(classes.relative_to(top).parts)
    imports = [name for source in sources for name in imports_in(source)]
    for start, folder in enumerate(folders):
        # In a folder named maze, `import maze` means the file.
        if folder in imports and not (classes / f"{folder}.py").exists():
            return folders[start:]
    return folders[-1:] if "." in imports else []


def imports_in(source: Path) -> list[str]:
    """The first word of each import, or "." for a relative one."""
    names: list[str] = []
    # What is wrong with a file is for the checks to say.
    with contextlib.suppress(OSError, SyntaxError, ValueError):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                names += [alias.name.split(".")[0] for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                names.append("." if node.level else (node.module or "").split(".")[0])
    return names

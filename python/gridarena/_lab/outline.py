"""What a source file defines, read without running it."""

import ast
from collections.abc import Iterator

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def outline_of(source: str) -> dict[str, object]:
    tree = ast.parse(source)
    code = [line for line in source.lstrip().splitlines() if not line.startswith("#!")]
    opens_with_comment = bool(code) and code[0].startswith("#")
    return {
        "header": opens_with_comment or bool(ast.get_docstring(tree)),
        "definitions": list(definitions_in(tree)),
        "globals": list(dict.fromkeys(globals_in(tree))),
    }


def definitions_in(scope: ast.Module | ast.ClassDef, prefix: str = "") -> Iterator[object]:
    for node in scope.body:
        if isinstance(node, (ast.ClassDef, *FUNCTIONS)):
            yield {"name": prefix + node.name, "documented": bool(ast.get_docstring(node))}
        if isinstance(node, ast.ClassDef):
            yield from definitions_in(node, f"{node.name}.")


def globals_in(tree: ast.Module) -> Iterator[str]:
    for statement in tree.body:
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            for node in ast.walk(statement):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    yield node.id
    for node in ast.walk(tree):
        if isinstance(node, ast.Global):
            yield from node.names

"""Checks a solution's syntax without running it, and prints the path of the real interpreter.

Before the path comes a line for whatever works here and would fail on an online judge. That is
`hint LINE NAME` or `package LINE NAME`, which `scan/python_check.rs` reads.
"""

import ast
import builtins
import importlib.util
import sys
from typing import Dict, Iterator, Tuple

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def first_bindings(tree: ast.AST) -> Dict[str, int]:
    """For each name, the line after which it first has a value."""
    lines = dict.fromkeys(dir(builtins), 0)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            name, line = node.id, node.lineno - 1
        elif isinstance(node, ast.alias):
            name, line = (node.asname or node.name).partition(".")[0], 0
        elif isinstance(node, (ast.ClassDef, *FUNCTIONS)):
            name, line = node.name, node.end_lineno or 0
        else:
            # Parameters, those of types too, have their name in one of these.
            name, line = getattr(node, "arg", None) or getattr(node, "name", None) or "", 0
        lines[name] = min(line, lines.get(name, line))
    return lines


def hinted_names(node: ast.AST, is_local: bool) -> Iterator[Tuple[ast.Name, bool]]:
    """The names in the hints that older Pythons evaluate, and whether each is within a function."""
    hint = getattr(node, "annotation", None) or getattr(node, "returns", None)
    if hint and not (is_local and isinstance(node, ast.AnnAssign)):
        yield from ((it, is_local) for it in ast.walk(hint) if isinstance(it, ast.Name))
    for child in ast.iter_child_nodes(node):
        is_body = isinstance(node, FUNCTIONS) and isinstance(child, ast.stmt)
        yield from hinted_names(child, is_local or is_body)


def undefined_hints(tree: ast.AST) -> Iterator[str]:
    """Python 3.14 stopped evaluating hints. Older ones crash on these by themselves."""
    lines = first_bindings(tree) if sys.version_info >= (3, 14) else {}
    if lines and "*" not in lines and "annotations" not in lines:
        for name, is_local in hinted_names(tree, False):
            if name.id not in lines or lines[name.id] >= name.lineno and not is_local:
                yield f"hint {name.lineno} {name.id}"


def installed_packages(tree: ast.Module) -> Iterator[str]:
    for node in tree.body:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            paths = (
                [it.name for it in node.names] if isinstance(node, ast.Import) else [node.module]
            )
            for name in (path.partition(".")[0] for path in paths if path):
                spec = None if name in sys.modules else importlib.util.find_spec(name)
                if spec and "-packages" in (spec.origin or ""):
                    yield f"package {node.lineno} {name}"


def main() -> None:
    sys.tracebacklimit = 0
    with open("submitted.py", "rb") as file:
        source = file.read()
    compile(source, "submitted.py", "exec", dont_inherit=True)
    tree = ast.parse(source)
    try:
        lines = [*undefined_hints(tree), *installed_packages(tree)]
    except RecursionError:
        # A very long expression is no syntax error.
        lines = []
    sys.stdout.buffer.write("\n".join([*lines, sys.executable]).encode())


main()

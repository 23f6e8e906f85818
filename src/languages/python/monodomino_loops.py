"""Compiles a solution with calls in the loops that may go round once for each move.

The calls take the lines of the code beside them, so a tracer sees no line that the solution lacks.
"""

from __future__ import annotations

import ast
import functools

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Iterator

# A loop of moves may lie in one over the boards, and that in one over test cases.
MOST_OUTER_LOOPS = 2


def loops_in(
    node: ast.AST, depth: int = 0
) -> Iterator[tuple[list[ast.stmt], ast.For | ast.While, int]]:
    """Each loop, with the block that holds it and the number of loops around it."""
    for field in ["body", "orelse", "handlers", "finalbody", "cases"]:
        block = getattr(node, field, [])
        for statement in list(block):
            if isinstance(statement, (ast.For, ast.While)):
                yield block, statement, depth
                yield from loops_in(statement, depth + 1)
            else:
                yield from loops_in(statement, 0 if hasattr(statement, "decorator_list") else depth)


def call(name: str, argument: int, line: int) -> ast.stmt:
    statement = ast.Expr(ast.Call(ast.Name(name, ast.Load()), [ast.Constant(argument)], []))
    for node in ast.walk(statement):
        vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return statement


def has_fixed_bounds(loop: ast.For | ast.While) -> bool:
    names = [node.id for node in ast.walk(getattr(loop, "iter", loop)) if type(node) is ast.Name]
    return names == ["range"]


@functools.lru_cache(maxsize=4)
def compile_with_calls(
    text: str, path: str, wanted: frozenset[int] | None, counts_rounds: bool
) -> CodeType:
    """Only the loops on the `wanted` lines get calls, or else all.

    With `counts_rounds`, every `while` takes a step, in case no tracer is there to stop it.
    """
    tree = ast.parse(text, path)
    for block, loop, depth in list(loops_in(tree)):
        line, first = loop.lineno, loop.body[0].lineno
        is_wanted = wanted is None or line in wanted
        if depth <= MOST_OUTER_LOOPS and is_wanted and not has_fixed_bounds(loop):
            at = block.index(loop)
            before, after = (call(f"monodomino_{name}", line, line) for name in ["enter", "leave"])
            block[at : at + 1] = [before, loop, after]
            loop.body.insert(0, call("monodomino_round", line, first))
        elif counts_rounds and isinstance(loop, ast.While):
            loop.body.insert(0, call("monodomino_step", line, first))
    return compile(tree, path, "exec", dont_inherit=True)


def arrivals(text: str, steps: dict[tuple[int, int], int]) -> Iterator[tuple[int, int]]:
    """A loop's line is met on arriving and after each round. The line before tells which."""
    for _, loop, _ in loops_in(ast.parse(text)):
        last = max(getattr(part, "lineno", 0) for part in ast.walk(loop.body[-1]))
        from_outside = (
            times
            for (before, line), times in steps.items()
            if line == loop.lineno and not loop.lineno <= before <= last
        )
        yield loop.lineno, sum(from_outside)

"""The runtime of a copy in Python. It writes the records that common/trace.rs describes.

It runs the solution beside it under a tracer, with the lines that its settings name replaced.
"""

from __future__ import annotations

# A warm host imports these once, and most solutions need them.
import collections
import copy  # noqa: F401
import itertools
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Iterable, NoReturn

SOLUTION = os.path.join(os.path.dirname(os.path.abspath(__file__)), "submitted.py")
# Objects are not followed deeper than this, in lists and attributes together.
DEEPEST = 5
MOST_ITEMS = 16
FLAT_GRID = 100
MOST_VISITS = 3
# Objects that point at one another could otherwise take for ever.
MOST_VALUES = 50_000


class Probe:
    def __init__(self, most_steps: int, lines: list[str]) -> None:
        self.steps_left = most_steps
        self.values_left = MOST_VALUES
        self.lines = lines
        # How often each line came straight after each other in a call, and each call's last line.
        self.steps: collections.Counter[tuple[int, int]] = collections.Counter()
        self.last_lines: list[int] = []
        heads = (line.partition(" in ")[0].replace(",", " ").split() for line in lines)
        self.loop_variables = {name for head in heads if head[:1] == ["for"] for name in head}
        self.visits: collections.Counter[int] = collections.Counter()
        self.records: list[str] = []
        self.path = os.path.abspath("monodomino.trace")

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_code.co_filename != SOLUTION:
            return None
        self.last_lines.append(frame.f_lineno)
        return self.on_event

    def on_event(self, frame: FrameType, event: str, argument: object) -> Any:
        if event == "line":
            self.steps[self.last_lines[-1], frame.f_lineno] += 1
            self.last_lines[-1] = frame.f_lineno
            self.steps_left -= 1
            if self.steps_left < 0:
                self.records.append("steps")
                self.finish(1)
        elif event == "return":
            self.last_lines.pop()
            self.on_return(frame)
        return self.on_event

    def on_return(self, frame: FrameType) -> None:
        code = frame.f_code
        if code.co_name == "<module>":
            self.snapshot("p0", frame.f_globals)
        elif not code.co_name.startswith("<"):
            self.visits[code.co_firstlineno] += 1
            if self.visits[code.co_firstlineno] <= MOST_VISITS:
                self.snapshot(f"e{code.co_firstlineno}", frame.f_locals)

    def snapshot(self, point: str, variables: dict[str, Any]) -> None:
        self.records.append(f"at {point}")
        # A loop's variable is only another name for a board, so it comes after the board's own.
        for name, value in sorted(variables.items(), key=lambda it: it[0] in self.loop_variables):
            if name.isidentifier() and not name.startswith("__"):
                self.records.append(f"var {name} {self.json(value, 0)}")

    def json(self, value: Any, depth: int) -> str:
        self.values_left -= 1
        if isinstance(value, (int, float)):
            return str(int(value)) if abs(value) < 2**63 else "1"
        if isinstance(value, str) and len(value) < 2:
            return str(ord(value or "\0"))
        if value is None or depth > DEEPEST or self.values_left < 0:
            return "0" if value is None else "1"
        if isinstance(value, (set, frozenset)):
            value = dict.fromkeys(value, 1)
        if isinstance(value, dict):
            return self.json_of_mapping(value, depth)
        if type(value).__module__ == "__main__" or getattr(value, "__module__", "") == "__main__":
            return self.json_of_mapping(getattr(value, "__dict__", {}), depth)
        if hasattr(value, "__len__") and hasattr(value, "__iter__") and not isinstance(value, type):
            is_flat = len(value) <= FLAT_GRID and all(isinstance(it, int) for it in value)
            return self.json_of_items(
                itertools.islice(value, None if is_flat else MOST_ITEMS), depth
            )
        return "1"

    def json_of_items(self, items: Iterable[Any], depth: int) -> str:
        return f"[{','.join(self.json(item, depth + 1) for item in items)}]"

    def json_of_mapping(self, value: Any, depth: int) -> str:
        """A mapping from places is written as the list or the grid that it stands for."""
        side = range(MOST_ITEMS)
        if all(isinstance(key, tuple) for key in value):
            return self.json_of_items(([value.get((x, y)) for y in side] for x in side), depth)
        if all(isinstance(key, int) for key in value):
            return self.json_of_items(map(value.get, side), depth)
        names = [key for key in value if isinstance(key, str) and key.isidentifier()]
        public = (name for name in names if not name.startswith("__"))
        fields = (f'"{name}":{self.json(value[name], depth + 1)}' for name in public)
        return f"{{{','.join(fields)}}}"

    def entries(self) -> Iterable[str]:
        """A loop's line is met on arriving and after each round. The line before tells which."""
        import ast

        for loop in ast.walk(ast.parse("\n".join(self.lines))):
            if isinstance(loop, (ast.For, ast.While)):
                last = max(getattr(part, "lineno", 0) for part in ast.walk(loop.body[-1]))
                arrivals = (
                    times
                    for (before, line), times in self.steps.items()
                    if line == loop.lineno and not loop.lineno <= before <= last
                )
                yield f"entry {loop.lineno} {sum(arrivals)}"

    def finish(self, status: int) -> NoReturn:
        # A host that cannot fork only raises an exception below, so this may be called again.
        counts: collections.Counter[int] = collections.Counter()
        for (_, line), times in self.steps.items():
            counts[line] += times
        records = self.records + [f"count {line} {times}" for line, times in counts.items()]
        for line, times in counts.items():
            if line and self.lines[line - 1].lstrip().startswith(("for ", "while ", "while(")):
                records.append(f"loop {line} {times}")
        if self.steps_left < 0:
            records += self.entries()
        with open(self.path, "w", encoding="utf-8") as file:
            file.write("\n".join(records))
        # The interpreter's own ending takes longer than a short game.
        os._exit(status)


class StepCounter(Probe):
    """A variant is only stopped, and leaves no trace."""

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        return self.on_event if frame.f_code.co_filename == SOLUTION else None

    def on_event(self, frame: FrameType, event: str, argument: object) -> Any:
        self.steps_left -= event == "line"
        if self.steps_left < 0:
            self.finish(1)
        return self.on_event

    def finish(self, status: int) -> NoReturn:
        os._exit(status)


def main() -> None:
    with open(SOLUTION, encoding="utf-8") as file:
        lines = file.read().split("\n")
    with open("monodomino.settings", encoding="utf-8") as file:
        mode, most_steps = map(int, file.readline().split())
        for change in file:
            number, text = change.rstrip("\n").split(" ", 1)
            lines[int(number) - 1] = text
    probe = (StepCounter if mode else Probe)(most_steps, lines)

    module = type(sys)("__main__")
    vars(module).update(__file__=SOLUTION)
    sys.modules.update(monodomino_probe=sys.modules["__main__"], __main__=module)
    sys.argv, status = [SOLUTION], 0
    try:
        code = compile("\n".join(lines), SOLUTION, "exec", dont_inherit=True)
        sys.settrace(probe.on_call)
        exec(code, vars(module))
    except SystemExit as stop:
        status = int(bool(stop.code))
    except BaseException:
        status = 1
    sys.settrace(None)
    for stream in [sys.stdout, sys.__stdout__]:
        try:
            if stream:
                stream.flush()
        except ValueError:
            # It was closed, or detached to be given another encoding.
            pass
    # This closes, and so flushes, files such as `open(1, "w")`.
    vars(module).clear()
    probe.finish(status)


main()

"""Plays a Python solution once for each request, as `process/host.rs` describes.

Where there is `fork`, each game is a new process. Elsewhere the games share this one, so only a
plain solution is taken: one that imports nothing but PLAIN_MODULES. The runtime of an inspection
is as plain as the solution that it runs.
"""

import builtins
import dis
import gc
import os
import sys
from types import CodeType, ModuleType
from typing import Any, Dict, Iterator, List, NoReturn

# Importing these ahead of time changes nothing, and all their state is in their attributes.
PLAIN_MODULES = frozenset(
    "__future__ array bisect collections copy dataclasses enum functools heapq io itertools math "
    "operator pprint re string sys typing".split()
)
PROBE, PROBED = "monodomino_probe.py", "submitted.py"
# The solution gets descriptors 0 and 1, so the judge's pipes move out of its way.
REQUESTS, REPLIES = os.dup(0), os.dup(1)


def compiled(script: str) -> CodeType:
    with open(script, "rb") as file:
        return compile(file.read(), script, "exec", dont_inherit=True)


def imports(code: CodeType) -> Iterator[str]:
    for instruction in dis.get_instructions(code):
        if instruction.opname == "IMPORT_NAME":
            yield instruction.argval
        elif isinstance(instruction.argval, CodeType):
            yield from imports(instruction.argval)
        elif instruction.argval in ("__import__", "modules", "exec", "eval"):
            # These could reach any module at all.
            yield "*"


def open_streams(folder: str) -> None:
    """Puts the game's files under descriptors 0, 1 and 2, and under the names in `sys`."""
    for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
        mode = "ab" if descriptor else "rb"
        with open(os.path.join(folder, name), mode) as file:
            os.dup2(file.fileno(), descriptor)
        stream = open(
            descriptor,
            "w" if descriptor else "r",
            buffering=1 if name == "stderr" else -1,
            encoding="utf-8",
            errors="backslashreplace" if name == "stderr" else "surrogateescape",
            closefd=False,
        )
        vars(sys).update({name: stream, f"__{name}__": stream})


def close_streams() -> None:
    """Points descriptors 0, 1 and 2 at nothing. The solution may have closed any of them."""
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in range(3):
        if descriptor != nothing:
            os.dup2(nothing, descriptor)
    if nothing > 2:
        os.close(nothing)


def new_main(script: str) -> Dict[str, Any]:
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=script, __builtins__=builtins)
    sys.argv = [script]
    return vars(module)


def run(code: CodeType) -> int:
    """Runs a plain solution, and does the little that ending the interpreter would do for it."""
    variables, status = new_main(code.co_filename), 0
    try:
        exec(code, variables)
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        status = 1
    for stream in [sys.stdout, sys.__stdout__, sys.__stderr__]:
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    # This closes, and so flushes, files such as `open(1, "w")`.
    variables.clear()
    gc.collect()
    return status


def play_forked(code: CodeType, folder: str, is_plain: bool) -> int:
    child = os.fork()
    if child:
        status = os.waitpid(child, 0)[1]
        # The judge takes a negative status for the end of this host, and runs the game cold.
        return os.WEXITSTATUS(status) if os.WIFEXITED(status) else -1
    os.close(REQUESTS)
    os.close(REPLIES)
    open_streams(folder)
    if is_plain:
        os._exit(run(code))
    # Threads and `atexit` need the interpreter's own ending, which takes longer than a short game.
    exec(code, new_main(code.co_filename))
    sys.exit()


def play_here(code: CodeType, folder: str) -> int:
    modules = [vars(it) for name, it in sys.modules.items() if name in PLAIN_MODULES]
    saved = [(names, dict(names)) for names in [vars(builtins), *modules]]
    depth = sys.getrecursionlimit()
    statuses: List[int] = []

    def end_game(status: int) -> NoReturn:
        statuses.append(status)
        raise SystemExit(status)

    # The probe ends a game in this way, and its word stands even if the solution catches that.
    vars(os)["_exit"] = end_game
    open_streams(folder)
    statuses.append(run(code))
    for names, before in saved:
        for name in names.keys() - before.keys():
            del names[name]
        names.update(before)
    sys.setrecursionlimit(depth)
    close_streams()
    return statuses[0]


def serve(script: str) -> None:
    (work, name), code = os.path.split(script), compiled(script)
    can_fork, imported = hasattr(os, "fork"), set(imports(code))
    if name == PROBE and not can_fork:
        imported = imported & PLAIN_MODULES | set(imports(compiled(os.path.join(work, PROBED))))
    is_plain = imported <= PLAIN_MODULES
    if not (can_fork or is_plain):
        return
    for module in imported & PLAIN_MODULES:
        __import__(module)
    sys.path[0], folder = work, os.path.dirname(work)
    close_streams()
    # What exists by now need not be looked through again at the end of every game.
    getattr(gc, "freeze", gc.collect)()

    os.write(REPLIES, b"0\n")
    while os.read(REQUESTS, 1):
        status = play_forked(code, folder, is_plain) if can_fork else play_here(code, folder)
        os.write(REPLIES, b"%d\n" % status)


# The solution takes over the name `__main__`, and this module must outlive that.
sys.modules["monodomino_host"] = sys.modules[__name__]
serve(os.path.abspath(sys.argv[1]))

"""Plays scripts one after another in Pyodide, each as if in a process of its own.

`pyodide.js` puts the interpreter back as it was before any game, calls `prepare`, starts the clock,
and calls `play`.
"""

import atexit
import contextlib
import errno
import functools
import gc
import importlib
import json
import os
import shutil
import signal
import sys
import threading
import traceback
import warnings
from pathlib import Path
from types import CodeType, FrameType, TracebackType
from typing import Any

from monodomino_game import close_streams, imports, play_here

GAME = Path("/game")
TOOL = sys.monitoring.DEBUGGER_ID
# These are needed to tell how a game ended, whatever the solution has done to them.
NEEDED = {"io", "os", "sys", "threading"}
MOST_FRAMES = 1000
# An older Python has these, and editors import names from them without being asked.
REMOVED_MODULES = frozenset(
    "aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils formatter imghdr imp "
    "lib2to3 mailcap msilib nis nntplib ossaudiodev parser pipes smtpd sndhdr spwd sunau symbol "
    "telnetlib uu xdrlib".split()
)

task: dict[str, Any] = {}
lacks: list[str] = []


class LimitReached(BaseException):
    pass


def interrupt(number: int, frame: FrameType | None) -> None:
    """Stops the script at its next step, and again at each one if it catches that."""
    sys.settrace(None)
    sys.monitoring.set_events(TOOL, sys.monitoring.events.INSTRUCTION)


def stop(code: CodeType, offset: int) -> None:
    if code.co_filename.startswith(task["folder"]):
        raise LimitReached


def report(kind: type[BaseException], error: BaseException, frames: TracebackType | None) -> None:
    if is_due_to_the_browser(error):
        lacks.append(f"{kind.__name__}: {error}")
    entries = []
    while frames:
        entries.append(frames)
        frames = frames.tb_next
    # Endless recursion can leave a million frames. They would take the time limit to print, and
    # would overflow the browser's stack if each were freed by its neighbour.
    if kind is not LimitReached:
        error.__traceback__ = entries[-MOST_FRAMES:][0] if entries else None
        sys.__excepthook__(kind, error, error.__traceback__)
    error.__traceback__ = None
    while entries:
        entries[-1].tb_next = None
        entries.pop()


def is_due_to_the_browser(error: BaseException) -> bool:
    match error:
        case ModuleNotFoundError():
            return error.name in sys.stdlib_module_names | REMOVED_MODULES
        case OSError():
            return error.errno in (errno.ENOSYS, errno.ENOTSUP)
        case MemoryError():
            return True
        case RecursionError():
            # This is of the stack that C uses, and not of the limit that a solution sets.
            return str(error).startswith("Stack overflow")
        case OverflowError():
            # Sizes have only 32 bits here.
            sizes = ["index-sized", "C ssize_t", "C long", "C unsigned long"]
            return any(size in str(error) for size in sizes)
    return False


def is_safe_to_import(module: str) -> bool:
    """It is in the standard library, or is a part of the probe's runtime, which keeps no state."""
    return module.partition(".")[0] in sys.stdlib_module_names or module.startswith("monodomino_")


def start_at_once(thread: threading.Thread) -> None:
    """There are no threads here. Solutions start one only for its larger stack."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception:
        traceback.print_exc()


def join_at_once(thread: threading.Thread, timeout: float | None = None) -> None:
    """The thread has already ended."""


@functools.lru_cache(maxsize=8)
def compiled(path: str, text: str) -> CodeType:
    return compile(text, path, "exec", dont_inherit=True)


@functools.lru_cache(maxsize=8)
def import_ahead(path: str, text: str) -> None:
    """An import is slow here, and must not be taken for a hang of the first game that makes it."""
    names = []
    with contextlib.suppress(Exception):
        names = [name for name in imports(compiled(path, text)) if is_safe_to_import(name)]
    sys.path.append(os.path.dirname(path))
    importlib.invalidate_caches()
    for name in names:
        with contextlib.suppress(Exception):
            importlib.import_module(name)
    sys.path.pop()


def prepare(request: str) -> bool:
    """Returns whether it has compiled a script, so that this moment is worth coming back to."""
    compiled_before = import_ahead.cache_info().misses
    task.update(json.loads(request))
    work = Path(task["folder"])
    os.chdir(GAME)
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir()
    os.chdir(work)
    (GAME / "stdin").write_text(task["input"])
    for name, text in task["files"]:
        (work / name).write_text(text)
    for name, text in task["files"]:
        if name.endswith(".py"):
            import_ahead(str(work / name), text)
    return import_ahead.cache_info().misses > compiled_before


def play() -> str:
    work, (name, text) = Path(task["folder"]), task["files"][0]
    code = compiled(str(work / name), text)
    status = play_here(code, str(GAME), NEEDED, atexit._run_exitfuncs)
    sys.settrace(None)
    trace = work / task["traceFile"]
    result = {
        # A process has only a byte for its status.
        "end": {"lacks": lacks[0]} if lacks else {"exit": status % 256},
        "leftAFile": len(os.listdir(work)) > len(task["files"]),
        "trace": trace.read_text() if trace.exists() else "",
    }
    return json.dumps(result)


def set_up() -> None:
    GAME.mkdir()
    for stream in ["stdout", "stderr"]:
        (GAME / stream).symlink_to(f"/dev/{stream}")
    close_streams()
    os.remove("/dev/stdin")
    os.symlink(GAME / "stdin", "/dev/stdin")
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGINT, interrupt)
    sys.monitoring.use_tool_id(TOOL, "monodomino")
    sys.monitoring.register_callback(TOOL, sys.monitoring.events.INSTRUCTION, stop)
    sys.excepthook = report
    vars(threading).update(stack_size=lambda size=0: 0)
    for name, method in [("start", start_at_once), ("join", join_at_once)]:
        setattr(threading.Thread, name, method)
    atexit._clear()
    # What exists by now need not be looked through again at the end of every game.
    gc.freeze()


set_up()

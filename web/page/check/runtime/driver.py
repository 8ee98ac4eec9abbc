"""Runs scripts in Pyodide for python.ts, which calls these functions and hears them on CONTROL.

python.ts puts the interpreter's memory back after a run, unless the run has left no trace.
"""

from __future__ import annotations

import _signal  # type: ignore[import]
import atexit
import functools
import gc
import importlib
import linecache
import os
import sys
import threading
import traceback
from types import CodeType, ModuleType, TracebackType

from myosu_reuse import Snapshot, contained_imports
from myosu_script import execute, flush, new_main, open_streams

CONTROL = 3
FAILED_TO_FLUSH = 120
OWN_FRAMES = 3
FRAMES_SHOWN = 12

get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
frames_a_call = 1


def tell(*words: object) -> None:
    os.write(CONTROL, " ".join(map(str, words)).encode())


def show_error(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """The usual hook imports much, and each crash would pay for that anew."""
    if isinstance(error, SyntaxError):
        sys.stderr.writelines(traceback.format_exception_only(type(error), error))
        return
    print("Traceback (most recent call last):", file=sys.stderr)
    for frame, line in list(traceback.walk_tb(trace))[-FRAMES_SHOWN:]:
        file = frame.f_code.co_filename
        if not file.endswith("functools.py"):
            print(f'  File "{file}", line {line}, in {frame.f_code.co_name}', file=sys.stderr)
            print("   ", linecache.getline(file, line).strip(), file=sys.stderr)
    print(f"{kind.__name__}: {error}", file=sys.stderr)


def run_inline(thread: threading.Thread) -> None:
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:
        print("Exception in thread Thread-1:", file=sys.stderr)
        show_error(type(error), error, error.__traceback__)


def exit_at_once(status: int) -> None:
    tell("exit", status)
    tell("stop")


def act_as_at_a_judge() -> None:
    """A browser has no threads, timers or limits to set, a small C stack, and sizes of 32 bits."""
    vars(sys).update(
        maxsize=2**63 - 1,
        excepthook=show_error,
        getrecursionlimit=lambda: (get_limit() - OWN_FRAMES) // frames_a_call,
        setrecursionlimit=lambda limit: set_limit(
            min(limit * frames_a_call + OWN_FRAMES, 2**31 - 1)
        ),
    )
    sys.setrecursionlimit(1000)
    for name, method in (("start", run_inline), ("join", lambda *_: None)):
        setattr(threading.Thread, name, method)
    vars(threading)["stack_size"] = lambda *_: 0
    vars(os)["_exit"] = exit_at_once
    _signal.signal(_signal.SIGINT, lambda *_: tell("stop"))
    vars(_signal).update(ITIMER_VIRTUAL=1, setitimer=lambda _, seconds: tell("timer", seconds))
    resource = sys.modules["resource"] = ModuleType("resource")
    vars(resource).update(
        RLIMIT_STACK=3, RLIM_INFINITY=-1, setrlimit=lambda *_: None, getrlimit=lambda _: (-1, -1)
    )
    # The cache that is written in Python recurses without the C stack.
    fast = {name: sys.modules.pop(name) for name in ("functools", "_functools")}
    sys.modules["_functools"] = ModuleType("_functools")
    vars(functools)["_lru_cache_wrapper"] = vars(importlib.import_module("functools"))[
        "_lru_cache_wrapper"
    ]
    sys.modules.update(fast)


class Script:
    def __init__(self, words: list[str], caches: bool) -> None:
        words = [word for word in words if word != "-S"]
        if words[0] == "-c":
            self.arguments, text = ["-c", *words[2:]], words[1].encode()
        else:
            with open(words[0], "rb") as file:
                self.arguments, text = words, file.read()
        self.code: CodeType = compile(text, self.arguments[0], "exec", dont_inherit=True)
        self.frames_a_call = 2 if caches else 1
        self.imports = contained_imports(self.code)
        self.snapshot: Snapshot | None = None
        if self.imports is not None:
            preload(sorted(self.imports))
            self.snapshot = Snapshot(self.imports)


scripts: dict[int, Script] = {}


def preload(names: list[str]) -> None:
    for name in names:
        importlib.import_module(name)


def settle(closed: list[int]) -> None:
    """Comes before the memory is saved."""
    for number in closed:
        scripts.pop(number, None)
    gc.collect()
    gc.freeze()


def run(number: int, arguments: list[str]) -> None:
    global frames_a_call
    script = scripts[number]
    frames_a_call = script.frames_a_call
    sys.setrecursionlimit(1000)
    known = len(sys.modules)
    open_streams()
    if "random" in sys.modules:
        sys.modules["random"].seed()
    scope = new_main(script.arguments + arguments)
    status = execute(script.code, scope) & 0xFF
    try:
        atexit._run_exitfuncs()
        flush(scope)
        if script.snapshot and script.snapshot.restore():
            tell("traceless")
    except BaseException:
        status = FAILED_TO_FLUSH
    if len(sys.modules) > known:
        tell("imported", *(set(list(sys.modules)[known:]) & sys.stdlib_module_names - {"this"}))
    tell("exit", status)


act_as_at_a_judge()
atexit._clear()
sys.modules.pop("random", None)  # while it is there, each run must seed it

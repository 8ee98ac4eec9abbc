"""Compiles a script once, and runs it in forked children: fork_server.py SCRIPT ARGUMENT...

A fork costs far more than a small run, so a child goes on to the next run where that is safe.
"""

from __future__ import annotations

import atexit
import gc
import os
import resource
import sys
from types import CodeType

from myosu_reuse import Snapshot, contained_imports
from myosu_script import execute, flush, hide_frames, new_main

REQUESTS, REPLIES = 3, 4
KIB = 1024 if sys.platform == "darwin" else 1  # in the units of ru_maxrss
FAILED_TO_FLUSH = 120  # as the interpreter has it
# Importing these does nothing that a program could tell from importing them itself.
PRELOADED = set(
    "__future__ array ast bisect collections collections.abc contextlib copy dataclasses datetime "
    "decimal enum fractions functools heapq io itertools json math operator queue random re "
    "statistics string threading traceback types typing".split()
)


def shadowed(module: str) -> bool:
    neighbours = os.environ.get("PYTHONPATH")
    return neighbours is not None and os.path.exists(os.path.join(neighbours, module + ".py"))


def preload(code: CodeType) -> None:
    for name in PRELOADED.intersection(code.co_names):
        if not shadowed(name):
            __import__(name)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            preload(inner)


def reply(status: int, used: resource.struct_rusage) -> None:
    os.write(REPLIES, b"%d %d\n" % (status, used.ru_maxrss // KIB))


def work(code: CodeType, snapshot: Snapshot | None) -> None:
    """Replies for each run but the last, whose status is this child's own."""
    arguments = sys.argv
    while True:
        if words := os.read(REQUESTS, 256).decode().split():
            arguments[-len(words) :] = words
        scope = new_main(arguments)
        status = execute(code, scope) & 0xFF
        # This is what the interpreter does at its end, less the slow teardown of every module.
        try:
            if not snapshot:
                if "threading" in sys.modules:
                    sys.modules["threading"]._shutdown()
                atexit._run_exitfuncs()
            flush(scope)
            if not snapshot or not snapshot.restore():
                os._exit(status)
        except BaseException:
            os._exit(FAILED_TO_FLUSH)
        reply(status, resource.getrusage(resource.RUSAGE_SELF))


def serve() -> None:
    del sys.argv[0]
    with open(sys.argv[0], "rb") as file:
        code = compile(file.read(), sys.argv[0], "exec", dont_inherit=True)
    sys.path[0] = os.path.dirname(sys.argv[0])
    sys.modules["fork_server"] = sys.modules["__main__"]
    preload(code)
    snapshot = None
    if sys.implementation.name == "cpython":
        hide_frames(1)  # that of work()
        imports = contained_imports(code)
        if (
            imports is not None
            and imports <= sys.modules.keys()
            and not any(map(shadowed, imports))
        ):
            snapshot = Snapshot(imports)
        gc.freeze()

    os.write(REPLIES, b"ready\n")
    while True:
        child = os.fork()
        if child == 0:
            work(code, snapshot)
        _, status, used = os.wait4(child, 0)
        try:
            os.waitpid(-1, os.WNOHANG)
            return  # a process that the run left behind could write into the next one
        except ChildProcessError:
            reply(os.waitstatus_to_exitcode(status), used)


serve()

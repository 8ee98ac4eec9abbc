"""Compiles a script once, and runs it in forked children: warm_server.py SCRIPT ARGUMENT...

A fork costs far more than a small run, so a child goes on to the next run where that is safe.
Windows has no fork, so only such scripts run warm there.
"""

from __future__ import annotations

import _signal  # type: ignore[import]
import atexit
import gc
import os
import resource
import sys
from types import CodeType

from myosu_reuse import Snapshot, contained_imports, instructions
from myosu_script import execute, flush, hide_frames, new_main

FORKS = hasattr(os, "fork")
REQUESTS, REPLIES = 3, 4
if sys.platform == "win32":
    REQUESTS = REPLIES = os.open(os.environ["MYOSU_PIPE"], os.O_RDWR | os.O_BINARY)
KIB = 1024 if sys.platform == "darwin" else 1  # in the units of ru_maxrss
FAILED_TO_FLUSH = 120  # as the interpreter has it
# Importing these does nothing that a program could tell from importing them itself.
PRELOADED = set(
    "__future__ array ast bisect collections collections.abc contextlib copy dataclasses datetime "
    "decimal enum fractions functools heapq io itertools json math operator queue random re "
    "statistics string threading traceback types typing".split()
)
# The harness gives a LeetCode solution these modules, and the names in them, with no import.
GIVEN = set(
    "array bisect builtins collections copy functools heapq io itertools json math operator random "
    "re string sys typing".split()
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


def compiled(source: str | bytes, name: str) -> CodeType:
    code: CodeType = compile(source, name, "exec", dont_inherit=True)
    return code


def load(path: str) -> CodeType:
    with open(path, "rb") as file:
        return compiled(file.read(), path)


def without_variants(code: CodeType) -> CodeType:
    """The user's source, if `code` holds its variants. No edit reaches further than that does."""
    text = None
    for step in instructions(code) if "myosu_source" in code.co_names else ():
        if step.argval == "myosu_source":
            return compiled(str(text), "<variant>")
        if step.opname == "LOAD_CONST":
            text = step.argval
    return code


def snapshot_for(code: CodeType) -> Snapshot | None:
    """Myosu's own code around the user's leaves nothing behind."""
    called = os.path.basename(sys.argv[0]) == "harness.py"
    users = without_variants(load(sys.argv[1]) if called else code)
    preload(users)
    given = called and not sys.argv[2].endswith(".solution")
    imports = contained_imports(users, has_sys_names=given)
    if imports is None or not imports <= sys.modules.keys() or any(map(shadowed, imports)):
        return None
    return Snapshot(imports | GIVEN if given else imports)


def reply(status: int, used: resource.struct_rusage | None) -> None:
    os.write(REPLIES, b"%d %d\n" % (status, used.ru_maxrss // KIB if used else 0))


def leave(status: int) -> None:
    if not FORKS:
        reply(status, None)
    os._exit(status)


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
            if not snapshot and "threading" in sys.modules:
                sys.modules["threading"]._shutdown()
            atexit._run_exitfuncs()
            flush(scope)
            sys.settrace(None)  # a variant leaves these two running
            if FORKS:
                _signal.setitimer(_signal.ITIMER_VIRTUAL, 0)
            if not snapshot or not snapshot.restore():
                leave(status)
        except BaseException:
            leave(FAILED_TO_FLUSH)
        reply(status, resource.getrusage(resource.RUSAGE_SELF) if FORKS else None)


def serve() -> None:
    del sys.argv[0]
    code = load(sys.argv[0])
    sys.path[0] = os.path.dirname(sys.argv[0])
    sys.modules["warm_server"] = sys.modules["__main__"]
    preload(code)
    snapshot = None
    if sys.implementation.name == "cpython":
        hide_frames(1)  # that of work()
        snapshot = snapshot_for(code)
        gc.freeze()
    if not FORKS and not snapshot:
        return

    os.write(REPLIES, b"ready\n")
    while True:
        child = os.fork() if FORKS else 0
        if child == 0:
            work(code, snapshot)
        _, status, used = os.wait4(child, 0)
        try:
            os.waitpid(-1, os.WNOHANG)
            return  # a process that the run left behind could write into the next one
        except ChildProcessError:
            reply(os.waitstatus_to_exitcode(status), used)


serve()

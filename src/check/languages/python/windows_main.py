"""Runs a script on Windows as it would run at a judge: windows_main.py SCRIPT ARGUMENT...

The main thread's stack is 2 MB there, so the script gets a thread of its own.
"""

from __future__ import annotations

import builtins
import os
import sys
import threading
from types import ModuleType
from typing import Any

from myosu_script import execute, hide_frames, new_main, open_streams

MOST_STACK = 2**28 - 2**16  # Windows' Python refuses more
STREAMS = {"/dev/stdin": 0, "/dev/stdout": 1}


def add_what_linux_has() -> None:
    plain_open = builtins.open

    def open_stream(file: Any, *arguments: Any, **named: Any) -> Any:
        stream = STREAMS.get(file) if isinstance(file, str) else None
        return plain_open(file if stream is None else os.dup(stream), *arguments, **named)

    vars(builtins)["open"] = open_stream
    threading.stack_size(MOST_STACK)
    vars(threading)["stack_size"] = lambda size=0: MOST_STACK
    # Scripts use it only to ask for a larger stack.
    resource = sys.modules["resource"] = ModuleType("resource")
    vars(resource).update(
        RLIMIT_STACK=3, RLIM_INFINITY=-1, getrlimit=lambda _: (-1, -1), setrlimit=lambda *_: None
    )


def main() -> int:
    arguments = sys.argv[1:]
    with open(arguments[0], "rb") as file:
        code = compile(file.read(), arguments[0], "exec", dont_inherit=True)
    sys.path[0] = os.path.dirname(arguments[0])
    sys.modules["windows_main"] = sys.modules["__main__"]
    open_streams()
    add_what_linux_has()
    status = []

    def run() -> None:
        hide_frames(0)
        status.append(execute(code, new_main(arguments)))

    thread = threading.Thread(target=run, name="MainThread")
    thread.start()
    thread.join()
    return status[0]


sys.exit(main())

"""Runs a source with one of its edits, or with its lines traced. A timer stands for the steps."""


def myosu_run(
    source: str, edits: "tuple[tuple[tuple[int, int, str], ...], ...]", traced: bool
) -> None:
    import os
    import sys

    signal = __import__("_signal")  # the public module takes long to import
    steps_a_second = 2e6 if traced else 5e6
    with open("myosu_variant") as file:
        number, steps = map(int, file.read().split())
    text = source.encode()
    for start, end, replacement in edits[number][::-1]:
        text = text[:start] + replacement.encode() + text[end:]
    code = compile(text.decode(), "<variant>", "exec")
    seen: set[int] = set()

    def give_up(*_: object) -> None:
        os.write(2, b"@myosu 0\n")
        os._exit(1)

    def trace(frame: "sys._FrameType", event: str, _: object) -> object:  # type: ignore[name-defined]
        if frame.f_code.co_filename != "<variant>":
            return None
        if event == "line" and frame.f_lineno not in seen:
            seen.add(frame.f_lineno)
            os.write(2, b"@myosu %d\n" % frame.f_lineno)
        return trace

    if sys.platform == "win32":  # which has no timer of CPU time
        timer = __import__("threading").Timer(2 * steps / steps_a_second, give_up)
        timer.daemon = True
        timer.start()
        __import__("atexit").register(timer.cancel)
    else:
        signal.signal(signal.SIGVTALRM, give_up)
        signal.setitimer(signal.ITIMER_VIRTUAL, steps / steps_a_second)
    if traced:
        if "threading" in source:
            __import__("threading").settrace(trace)
        sys.settrace(trace)  # type: ignore[arg-type]
    exec(code, globals())

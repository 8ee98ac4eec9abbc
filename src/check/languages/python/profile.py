"""Runs a source with its lines timed. src/check/edits/profile.hpp describes what it prints."""


def myosu_profile(source: str) -> None:
    import os
    import sys
    from time import perf_counter_ns as clock

    most_reports, between_gauges = 5, 200_000
    with open("myosu_variant") as file:
        by_memory, step = map(int, file.read().split())
    step *= 1 if by_memory else 1000
    counts = [0] * (source.count("\n") + 2)
    costs = counts[:]
    has_usage = sys.platform in ("linux", "darwin")
    gauge = __import__("resource" if has_usage else "tracemalloc") if by_memory else None
    if gauge and not has_usage:
        gauge.start()

    def kibibytes() -> int:
        if not gauge:
            return 0
        if not has_usage:
            return int(gauge.get_traced_memory()[1]) // 1024
        most = int(gauge.getrusage(gauge.RUSAGE_SELF).ru_maxrss)
        return most // 1024 if sys.platform == "darwin" else most

    current = total = last_gauge = 0
    due, most_kib, last_time = step, kibibytes(), clock()

    def report() -> None:
        nonlocal due
        rows = [f"{line} {count} {costs[line]}" for line, count in enumerate(counts) if count]
        os.write(2, f"\n@myosu-costs {' '.join(rows)} .\n".encode())
        due = (total // step + 1) * step
        if total >= most_reports * step:
            os._exit(1)

    def trace(frame: "sys._FrameType", event: str, _: object) -> object:  # type: ignore[name-defined]
        nonlocal current, total, last_time, last_gauge, most_kib
        now = clock()
        cost = 0 if by_memory else now - last_time
        last_time = now
        if by_memory and now - last_gauge > between_gauges:
            cost = kibibytes() - most_kib
            most_kib += cost
            last_gauge = now
        costs[current] += cost
        total += cost
        if total >= due:
            report()
            last_time = clock()
        if event == "line":
            current = frame.f_lineno
            counts[current] += 1
            if counts[current] <= 2:
                os.write(2, b"@myosu %d\n" % current)
                last_time = clock()
        elif event == "return" and frame.f_back.f_code.co_filename == "<variant>":
            current = frame.f_back.f_lineno
        return trace

    # What a sort calls counts for the line that sorts.
    def enter(frame: "sys._FrameType", *_: object) -> object:  # type: ignore[name-defined]
        code = frame.f_code
        is_key = code.co_name in ("<lambda>", "__lt__")
        return trace if code.co_filename == "<variant>" and not is_key else None

    code = compile(source, "<variant>", "exec")
    if "threading" in source:
        __import__("threading").settrace(enter)
    sys.settrace(enter)  # type: ignore[arg-type]
    exec(code, globals())

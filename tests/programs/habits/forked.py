# Habits that need a process of their own. The input picks one.
import atexit
import builtins
import os
import sys
import threading

habit = os.read(0, 99).decode().strip()
print(hasattr(builtins, "left"), os.listdir("."), os.getenv("LEFT"))
if habit == "dev":
    print(open("/dev/stdin").read(), open(0).read())
elif habit == "_exit":
    os._exit(0)
elif habit == "atexit":
    atexit.register(print, "last")
elif habit == "buffer":
    out = open(1, "w", closefd=False)
    sys.stdout.flush()
    out.write("flushed at exit")
elif habit == "thread":
    threading.Timer(0.01, print, ["late"]).start()
elif habit == "state":
    builtins.left = open("left", "w")
    os.environ["LEFT"] = "1"
elif habit == "child":
    sys.stdout.flush()
    if os.fork() == 0:
        os.setsid()
        threading.Event().wait(0.5)
        print("left behind")

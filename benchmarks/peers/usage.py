"""Runs a command, and writes its CPU time and peak memory as JSON. Usage: usage.py FILE COMMAND..."""

import contextlib
import ctypes
import json
import os
import resource
import sys

PR_SET_CHILD_SUBREAPER = 36

file, *command = sys.argv[1:]

# `time` would miss the CPU of a child that the command never waits for. As a subreaper, this inherits it.
if ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != 0:
    sys.exit("Cannot become a subreaper.")

_, status, main = os.wait4(os.posix_spawn(command[0], command, os.environ), 0)
with contextlib.suppress(ChildProcessError):
    while True:
        os.wait()

tree = resource.getrusage(resource.RUSAGE_CHILDREN)
with open(file, "w") as out:
    # The peak is that of the largest single process, not a sum.
    json.dump({"cpuMs": 1000 * (tree.ru_utime + tree.ru_stime), "peakBytes": 1024 * main.ru_maxrss}, out)
sys.exit(os.waitstatus_to_exitcode(status))

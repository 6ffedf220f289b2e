"""Plays a quick bot's games on its host's core, on Linux.

The two take turns, so one core is enough. On two, each must wake the other's core for every
answer, and that takes longer than the answer.
"""

import os
import sys
import time
from contextlib import suppress

# A slower bot gains little, and should think at the same time as its opponent.
QUICK_ANSWER_SECONDS = 200e-6
# Among the fields of /proc/PID/stat that follow the program's name. See `man proc`.
PARENT, CORE = 1, 36


class SharedCore:
    """They part after each game, so that the system can move them to a core that is less busy."""

    def __init__(self) -> None:
        self._host = os.getppid()
        self._is_quick = False
        self._started = 0.0

    def join(self) -> None:
        """Before a game. Only a bot that was quick in its last game joins the host."""
        self._started = time.process_time()
        if self._is_quick:
            self._move(together=True)

    def leave(self, answers: int) -> None:
        self._move(together=False)
        self._is_quick = time.process_time() - self._started < answers * QUICK_ANSWER_SECONDS

    def _move(self, together: bool) -> None:
        if sys.platform != "linux":
            return
        with suppress(OSError), open(f"/proc/{self._host}/stat", "rb", buffering=0) as file:
            stat = file.readall().rpartition(b")")[2].split()
            # The command that started the host has all the cores that the user allows.
            cores = {int(stat[CORE])} if together else os.sched_getaffinity(int(stat[PARENT]))
            os.sched_setaffinity(self._host, cores)
            os.sched_setaffinity(0, cores)

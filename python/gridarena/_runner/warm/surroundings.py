"""What outlives a game's process, and so could carry a mark into the next game."""

import os
import resource
from collections.abc import Iterator

# Set in a sandbox only. Outside one, a bot may write anywhere, and so may everybody else.
SCRATCH_VARIABLE = "GRIDARENA_SCRATCH"
OWN_FILES_VARIABLE = "GRIDARENA_OWN_FILES"
KERNEL_LISTS = ("/proc/sysvipc/shm", "/proc/sysvipc/sem", "/proc/sysvipc/msg", "/proc/keys")


class Surroundings:
    """Nothing is ever cleaned: after any change the parent ends, and its sandbox with it."""

    def __init__(self) -> None:
        scratch = [top for top in os.environ.pop(SCRATCH_VARIABLE, "").split(":") if top]
        self._folders = [folder for top in scratch for folder in _folders_in(top)]
        self._lists = ["/proc/self/limits", *(KERNEL_LISTS if scratch else ())]
        if scratch:
            # Nothing lists POSIX message queues, so none may be made.
            resource.setrlimit(resource.RLIMIT_MSGQUEUE, (0, 0))
        self._own_files = None
        if home := os.environ.pop(OWN_FILES_VARIABLE, ""):
            # It needs ctypes, which some Pythons lack. Those never come this far.
            from gridarena._runner.warm.own_files import OwnFiles

            self._own_files = OwnFiles(home)
        self._at_first = self._look()

    def close(self) -> None:
        """For a child, which must not take the news of its own writes."""
        if self._own_files:
            self._own_files.close()

    def changed(self) -> bool:
        if self._own_files and self._own_files.changed():
            return True
        try:
            return self._look() != self._at_first
        except OSError:
            return True

    def _look(self) -> list[object]:
        return [
            # A process may change these for any other of the same user.
            os.getpriority(os.PRIO_PROCESS, 0),
            os.sched_getaffinity(0),
            os.sched_getscheduler(0),
            *(os.get_blocking(stream) for stream in (0, 1, 2)),
            *(os.stat(folder).st_ctime_ns for folder in self._folders),
            *map(_read, self._lists),
        ]


def _folders_in(top: str) -> Iterator[str]:
    """Not those that are mounted there, which are read-only, or are the bot's own files."""
    yield top
    for entry in list(os.scandir(top)):
        if entry.is_dir(follow_symlinks=False) and not os.path.ismount(entry):
            yield from _folders_in(entry.path)


def _read(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.readall()
    except FileNotFoundError:
        # This kernel was built without the feature.
        return b""

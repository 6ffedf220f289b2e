"""Tells whether a game has written in the sandbox's copy of the bot's files."""

import ctypes
import os

# Of inotify's events: modify, attrib, close_write, moved_from, moved_to, create and delete.
WRITES = 0x2 | 0x4 | 0x8 | 0x40 | 0x80 | 0x100 | 0x200


class OwnFiles:
    """A file's times would not do: a write through mmap, as NumPy makes, leaves them alone."""

    def __init__(self, top: str) -> None:
        self._events: int = ctypes.pythonapi.inotify_init1(os.O_NONBLOCK)
        self._is_watched = self._events >= 0 and self._watch(top)

    def changed(self) -> bool:
        """Also if the system has no watches left, since we then cannot tell."""
        try:
            return not self._is_watched or bool(os.read(self._events, 4096))
        except BlockingIOError:
            return False

    def close(self) -> None:
        if self._events >= 0:
            os.close(self._events)

    def _watch(self, folder: str) -> bool:
        for entry in list(os.scandir(folder)):
            # Only the first read of a file sets its time of access, so no game may be the first.
            if entry.is_symlink():
                os.readlink(entry)
            elif entry.is_file():
                with open(entry, "rb", buffering=0) as file:
                    file.read(1)
            elif not self._watch(entry.path):
                return False
        watch = ctypes.pythonapi.inotify_add_watch(self._events, os.fsencode(folder), WRITES)
        return bool(watch >= 0)

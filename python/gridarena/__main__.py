"""The gridarena command, for those who have installed the wheel: python -m gridarena."""

import os
import signal
import subprocess
import sys

from gridarena._engine_files import command_environment, find_node, package_file, refuse_old_node
from gridarena._errors import EngineError


def main() -> None:
    try:
        command = [find_node(), package_file("dist/cli.js"), *sys.argv[1:]]
        refuse_old_node(command[0])
    except EngineError as error:
        sys.exit(f"error: {error}")
    if sys.platform == "win32":
        # Windows cannot hand a process over. The command hears Ctrl-C too, and ends in its own way.
        signal.signal(signal.SIGINT, lambda *_: None)
        process = subprocess.Popen(command, env=command_environment())
        _end_with_this_process(process.pid)
        sys.exit(process.wait())
    os.execve(command[0], command, command_environment())


if sys.platform == "win32":
    import ctypes
    import struct

    def _end_with_this_process(pid: int) -> None:
        """Windows ends a job's processes when its last handle closes, as it does on a kill."""
        kernel = ctypes.WinDLL("kernel32")
        set_quota_and_terminate, extended_limits = 0x101, 9
        # What the command starts, such as a browser, stays out of the job.
        kill_on_close, silent_breakaway = 0x2000, 0x1000
        limits = struct.pack("16xI124x", kill_on_close | silent_breakaway)
        job = kernel.CreateJobObjectW(None, None)
        kernel.SetInformationJobObject(job, extended_limits, limits, len(limits))
        kernel.AssignProcessToJobObject(job, kernel.OpenProcess(set_quota_and_terminate, 0, pid))


if __name__ == "__main__":
    main()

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
    if sys.platform != "win32":
        os.execve(command[0], command, command_environment())
    # Windows cannot hand a process over. The command hears Ctrl-C too, and ends in its own way.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command, env=command_environment()))


if __name__ == "__main__":
    main()

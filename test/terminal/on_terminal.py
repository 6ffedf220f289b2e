"""Runs a command on a real pseudo-terminal, for a test to type on and read.

Standard input takes orders, one JSON object a line: {"type": text}, {"size": [columns, rows]} or
{"signal": name}. Standard output is the terminal's own. At the end, standard error gets the exit
status, and whether the terminal's settings are as they were.
"""

import fcntl
import json
import os
import select
import signal
import struct
import subprocess
import sys
import termios


def resize(terminal, columns, rows):
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))


def obey(order, master, child):
    if "type" in order:
        os.write(master, order["type"].encode())
    if "size" in order:
        resize(master, *order["size"])
    if "signal" in order:
        child.send_signal(signal.Signals[order["signal"]])


def main(columns, rows, *command):
    master, slave = os.openpty()
    resize(master, int(columns), int(rows))
    settings = termios.tcgetattr(slave)
    child = subprocess.Popen(
        command,
        stdin=slave,
        stdout=slave,
        stderr=slave,
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),  # noqa: PLW1509
    )
    pending = b""
    while True:
        ended = child.poll() is not None
        ready = select.select([master, 0], [], [], 0.05)[0]
        if master in ready:
            sys.stdout.buffer.write(os.read(master, 65536))
            sys.stdout.flush()
        elif ended:
            break
        if 0 in ready:
            received = os.read(0, 65536)
            if not received:
                child.kill()
            *orders, pending = (pending + received).split(b"\n")
            for order in orders:
                obey(json.loads(order), master, child)
    restored = termios.tcgetattr(slave) == settings
    json.dump({"status": child.returncode, "settingsRestored": restored}, sys.stderr)


main(*sys.argv[1:])

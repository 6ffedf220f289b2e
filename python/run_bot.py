"""Serves one Python bot over gridarena's protocol: python -u run_bot.py GAME FILE"""

import os
import sys

TOO_OLD = '{"type":"error","message":"Python bots need Python 3.10 or later, but this is %d.%d"}'


def main() -> None:
    # Checked before any other file is read, since those use newer syntax.
    if sys.hexversion < 0x030A0000:
        print(TOO_OLD % sys.version_info[:2])
        sys.exit(1)
    if len(sys.argv) != 3:
        sys.exit(__doc__)

    # First, so that this folder's pyrat wins over an installed one.
    sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))
    from gridarena._runner.server import serve

    sys.exit(serve(game=sys.argv[1], path=os.path.abspath(sys.argv[2])))


if __name__ == "__main__":
    main()

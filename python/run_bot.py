"""Serves one Python bot over gridarena's protocol.

Usage: python -u run_bot.py GAME FILE [--options=JSON] [--warm | --reload | --debug[=PORT]]
"""

import json
import os
import sys

TOO_OLD = '{"type":"error","message":"Python bots need Python 3.10 or later, but this is %d.%d"}'


def main() -> None:
    # Checked before any other file is read, since those use newer syntax.
    if sys.hexversion < 0x030A0000:
        print(TOO_OLD % sys.version_info[:2])
        sys.exit(1)
    if len(sys.argv) < 3:
        sys.exit(__doc__)

    # First, so that this folder's pyrat wins over an installed one.
    sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))
    from gridarena._runner.server import serve

    game, path = sys.argv[1], os.path.abspath(sys.argv[2])
    flags = dict(word.partition("=")[::2] for word in sys.argv[3:])
    if "--warm" in flags:
        from gridarena._runner.warm.parent import fork_for_each_game

        fork_for_each_game(game, path)
    options = json.loads(flags.get("--options", "{}"))
    sys.exit(serve(game, path, options, flags.get("--debug"), "--reload" in flags))


if __name__ == "__main__":
    main()

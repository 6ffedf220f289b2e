"""Drives a student's Minotaur lab: run_lab.py TOP_FOLDER MAZE HERO MINOTAUR MAIN"""

import sys

from gridarena._lab.driver import serve

if __name__ == "__main__":
    serve(*sys.argv[1:])

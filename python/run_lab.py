"""Drives a student's Minotaur lab, in the current folder: run_lab.py MAZE HERO MINOTAUR MAIN"""

import sys

from gridarena._lab.driver import serve

if __name__ == "__main__":
    serve(*sys.argv[1:])

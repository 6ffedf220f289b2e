"""Runs a teacher's tests, or serves a submission's modules to them.

Usage: python run_tests.py examiner|submission SETTINGS_AS_JSON
"""

import json
import os
import sys

if __name__ == "__main__":
    # First, so that this folder's pyrat wins over an installed one.
    sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))
    sys.dont_write_bytecode = True
    side, settings = sys.argv[1], json.loads(sys.argv[2])
    if side == "examiner":
        from gridarena._tests.examiner import examine

        examine(**settings)
    else:
        from gridarena._tests.submission import serve

        serve(**settings)

"""Runs PyRat's older bots, which are files of functions, as Player classes."""

"""What scripts and bots of 2023 import from pyrat."""

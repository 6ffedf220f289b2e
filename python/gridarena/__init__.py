"""What Python bots import: gridarena.mines and gridarena.minotaur. PyRat's bots import pyrat."""

from gridarena._drawing import draw

__all__ = ["draw"]

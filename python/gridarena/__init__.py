"""What Python bots import: gridarena.mines and gridarena.minotaur. PyRat's bots import pyrat."""

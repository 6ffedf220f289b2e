"""Last on a bot's import path, so a module here is used only where the real one is missing."""

"""Runs bots in the browser's workshop, where one Python serves every bot and every game."""

"""A parent that starts once, and forks a new process for each game of a tournament."""

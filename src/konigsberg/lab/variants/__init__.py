"""The experiments on teams, three players and simultaneous moves, and their kept answers."""

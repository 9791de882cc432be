"""The rules: a game and a move in, the next game out. No I/O, clock, async or Discord."""

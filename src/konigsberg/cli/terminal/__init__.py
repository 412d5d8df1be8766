"""A game in the terminal."""

__all__: list[str] = []  # Its command is the public part.

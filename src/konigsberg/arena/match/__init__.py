"""Matches between levels and outside engines."""

__all__: list[str] = []  # Its command is the public part.

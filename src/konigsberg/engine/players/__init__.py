"""The choice of a move."""

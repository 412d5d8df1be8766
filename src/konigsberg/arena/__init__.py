"""Measuring players: matches, grading, and solved positions to learn from."""

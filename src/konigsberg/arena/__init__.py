"""Measuring players: matches and grading."""

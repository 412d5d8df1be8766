"""Matches between levels and outside engines."""

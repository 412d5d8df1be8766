"""Makes docs/findings.md, its Chinese version, their plots and their data."""

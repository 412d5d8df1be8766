"""The rules, written to be read. Standard library only."""

"""What is built on exact answers: analysis, review and puzzles."""

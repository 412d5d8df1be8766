"""What the reader refuses to go beyond. Each is far above real use."""

MAX_BYTES = 32 * 2**20
MAX_GAMES = 100_000
MAX_MOVES = 20_000  # In one game, variations included.
MAX_NESTING = 50
MAX_LINE_ITEMS = 200_000
MAX_WARNINGS = 100
MAX_UNCLOSED = 100  # Comments and tags. Each may cost a search of the rest of the file.

"""The Universal Game Interface: `server` is our engine's end, and `client` drives any other."""

__all__: list[str] = []  # Its command is the public part.

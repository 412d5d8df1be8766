"""The Universal Game Interface: `server` is our engine's end, and `client` drives any other."""

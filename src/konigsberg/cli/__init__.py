"""One small module a command: it parses, calls and prints."""

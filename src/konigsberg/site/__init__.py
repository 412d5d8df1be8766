"""The built page, and the ways to hand it out with no server."""

"""Online games: commands come over HTTP, and every change goes out over sockets."""

from konigsberg.server.routes.games import commands, invitations, sockets

ROUTERS = [commands.router, sockets.router, invitations.router]

"""Online games: commands come over HTTP, and every change goes out over sockets."""

from konigsberg.server.routes.games import clubs, commands, invitations, lobby, players, sockets

ROUTERS = [each.router for each in (commands, sockets, invitations, players, lobby, clubs)]

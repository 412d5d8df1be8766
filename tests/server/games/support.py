"""The players of one online game, over any HTTP client."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect

GAMES = "/api/v1/games"


def bearer(token):
    return {"authorization": f"Bearer {token}"}


def refusal(response):
    return response.status_code, response.json()["error"]


class Pair:
    def __init__(self, http, moves=(), join=True, guest="小明", guest_key=None, **settings):
        self.http = http
        made = http.post(GAMES, json={"name": "Ann", "side": 1} | settings).json()
        self.id, self.tokens = made["id"], {1: made["token"]}
        if join:
            body = {"name": guest, "player": guest_key}
            self.tokens[2] = http.post(f"{self.path}/join", json=body).json()["token"]
        for ply, move in enumerate(moves):
            self.move(ply, move).raise_for_status()

    @property
    def path(self):
        return f"{GAMES}/{self.id}"

    def get(self):
        return self.http.get(self.path).json()

    def post(self, side, route, **body):
        return self.http.post(f"{self.path}/{route}", json=body, headers=bearer(self.tokens[side]))

    def move(self, ply, move):
        return self.post(ply % 2 + 1, "moves", ply=ply, move=move)

    def seat(self, side, /, **body):
        """One more guest, of three or four."""
        self.tokens[side] = self.http.post(f"{self.path}/join", json=body).json()["token"]
        return self

    def invitation(self, **headers):
        headers |= bearer(self.tokens[1])
        return self.http.get(f"{self.path}/invitation", headers=headers).json()

    @contextmanager
    def socket(self, side=None, **options):
        """A real socket, offering the token as a browser does."""
        url = str(self.http.base_url).replace("http", "ws", 1).rstrip("/") + f"{self.path}/socket"
        protocols = ["konigsberg", *([f"token.{self.tokens[side]}"] if side else [])]
        with connect(url, subprotocols=protocols, proxy=None, open_timeout=60, **options) as socket:
            yield socket


def news(socket, condition=lambda game: True):
    """The socket's first refusal, or its first message whose game meets the condition."""
    messages = (json.loads(socket.recv(timeout=60)) for _ in range(100))
    return next(each for each in messages if "error" in each or condition(each["game"]))

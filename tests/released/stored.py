"""One stored file of each format: `write` makes them, and `contents` says what they hold."""

import json
import shutil

from konigsberg import Game, Player, Position, proofs, records
from konigsberg.engine import Engine, book
from tests.released.uses import WON, serving

_BOOK_POSITION = "DG/1/-/-"
_RECORDS = rf"""
[First "阿明 \"Ace\" \\"] [Second "Zoë"] [Date "2025.06.01"] [Club "a tag of our own"]
{{Before the game}} 1. DEF! {{A comment, 中文}} ({{Instead}} 1. DA GC (1... GJ?) 2. AB) GJ?! 2. FB *

[Rules "2025-06,wood=9,early-capture=yes"] [Termination "resignation"] [Result "0-1"]
1. DA GC 0-1

[Rules "2023"] [FEN "kept, and not read"] [Variant "likewise"] [Termination "agreement"]
1. DH GJ 1/2-1/2

[Position "{WON}"]
1. CFEH AD 2. HI DA 3. IH AD 4. HI DA 5. IH 1/2-1/2

[Position "FG/2/ED,FE/-"] [Termination "time"]
1... GJ 0-1
"""


def write(folder):
    records.save(records.read(_RECORDS).records, folder / "games.kgn")
    proof = Engine().prove(Position.parse(WON), Player.CYLINDER)
    for name in ("proof.txt", "proof.txt.gz"):
        proofs.write(proof, folder / name)
    letters = book.Book(book.SHIPPED).entry(Position.parse(_BOOK_POSITION))[1]
    (folder / "book.txt.gz").write_bytes(book.pack({_BOOK_POSITION: letters}))
    with serving(folder / "data") as client:
        seats = _play_online(client)
    (folder / "data" / "server.lock").unlink(missing_ok=True)
    (folder / "seats.json").write_text(json.dumps(seats, indent=1) + "\n", encoding="utf-8")


def _play_online(client):
    seats = {}

    def act(game, side, route, **body):
        headers = {"authorization": f"Bearer {seats[game][side - 1]}"}
        return client.post(f"games/{game}/{route}", json=body, headers=headers).raise_for_status()

    def begin(*moves, **settings):
        host = client.post("games", json={"name": "阿明", "side": 1, **settings}).json()
        guest = client.post(f"games/{host['id']}/join", json={"name": "Zoë"}).json()
        seats[host["id"]] = [host["token"], guest["token"]]
        for ply, move in enumerate(moves):
            act(host["id"], 1 + ply % 2, "moves", ply=ply, move=move)
        return host["id"]

    unfinished = begin("DEF", "GJ", "FB")
    act(unfinished, 1, "offers", kind="takeback")
    act(unfinished, 2, "offers", kind="takeback", action="accept")
    act(unfinished, 2, "offers", kind="draw")
    resigned = begin("DA", "GC", rules="2025-06,wood=9", clock={"initial": 300, "increment": 2})
    act(resigned, 1, "resign")
    repeated = begin(*["CFEH", "AD", "HI", "DA", "IH", "AD", "HI", "DA", "IH"], position=WON)
    act(repeated, 1, "offers", kind="rematch")
    act(repeated, 2, "offers", kind="rematch", action="accept")
    return seats


def contents(folder, scratch):
    """Read from a copy, since opening a database may migrate it."""
    folder = shutil.copytree(folder, scratch / "copy")
    facts = {name: _proof(folder / name) for name in ("proof.txt", "proof.txt.gz")}
    values = dict(Engine(book=folder / "book.txt.gz").move_values(Position.parse(_BOOK_POSITION)))
    facts["book.txt.gz"] = {"values": " ".join(f"{move}:{values[move]}" for move in sorted(values))}
    reading = records.load(folder / "games.kgn")
    facts["games.kgn"] = {f"game {n}": _record(each) for n, each in enumerate(reading.records, 1)}
    facts["games.kgn"]["warnings"] = [notice.code for notice in reading.warnings]
    with serving(folder / "data") as client:
        for game, tokens in json.loads((folder / "seats.json").read_bytes()).items():
            facts[f"online game {game}"] = _online_game(client, game, tokens)
    return json.loads(json.dumps(facts))


def _proof(path):
    proof = proofs.read(path)
    proofs.check(proof)
    answers = sorted(f"{position} {move}" for position, move in proof.answers.items())
    return {"of": f"{proof.position} {proof.player:d} {proof.claim}", "answers": answers}


def _record(record):
    def line(plies):
        return [[p.move, p.mark, p.comment, p.intro, [*map(line, p.variations)]] for p in plies]

    game: Game = record.game()
    ending = f"{game.position} {game.result} {game.outcome and game.outcome.reason}"
    return {
        "start": f"{record.rules} {record.start}",
        "tags": list(record.tags.items()),
        "comment": record.comment,
        "plies": json.dumps(line(record.plies), ensure_ascii=False),
        "ending": ending,
    }


def _online_game(client, game, tokens):
    view = client.get(f"games/{game}").raise_for_status().json()
    if view["rematch"]:
        view["next"] = client.get(f"games/{view['rematch']}").json()["players"]
    if view["result"] == "*":  # The stored tokens still hold their seats.
        headers = {"authorization": f"Bearer {tokens[view['turn'] - 1]}"}
        move = {"ply": view["ply"], "move": "FC"}
        view["then"] = client.post(f"games/{game}/moves", json=move, headers=headers).json()[
            "moves"
        ]
    return view

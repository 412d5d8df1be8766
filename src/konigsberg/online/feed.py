"""The games that wait for a player, as an Atom feed (RFC 4287), for when no page is open."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Literal
from xml.etree.ElementTree import Element, SubElement, tostring

from konigsberg.game.lineup import Pawn
from konigsberg.online.game import OnlineGame
from konigsberg.online.seats import digest

Language = Literal["en", "zh-Hant", "zh-Hans"]

_WORDS = {
    "en": {
        "title": "Königsberg: games that wait for you",
        "nameless": "another player",
        "and": " and ",
        "move": "Your move against {name}",
        "draw": "A draw is offered by {name}",
        "takeback": "A takeback is asked for by {name}",
        "rematch": "A rematch is offered by {name}",
    },
    "zh-Hant": {
        "title": "哥尼斯堡：等你回應的對局",
        "nameless": "另一位棋手",
        "and": "、",
        "move": "輪到你了：與 {name} 的對局",
        "draw": "{name} 提議和棋",
        "takeback": "{name} 請求悔棋",
        "rematch": "{name} 想再來一局",
    },
    "zh-Hans": {
        "title": "哥尼斯堡：等你回应的对局",
        "nameless": "另一位棋手",
        "and": "、",
        "move": "轮到你了：与 {name} 的对局",
        "draw": "{name} 提议和棋",
        "takeback": "{name} 请求悔棋",
        "rematch": "{name} 想再来一局",
    },
}
_NOT_XML = re.compile("[\ufffe\uffff]")  # The only such characters that a name may hold.


def atom_feed(
    games: Iterable[OnlineGame], owner: str, base_url: str, language: Language, today: float
) -> bytes:
    """Each turn and each offer has an id of its own, so that a reader shows it as new."""
    words = _WORDS[language]
    feed = Element("feed", {"xmlns": "http://www.w3.org/2005/Atom", "xml:lang": language})
    _describe(feed, digest(f"feed {owner}")[:16], words["title"], today, f"{base_url}games")
    SubElement(SubElement(feed, "author"), "name").text = "Königsberg"
    for game in games:
        for matter, others in _matters(game, game.player(owner)).items():
            names = (_NOT_XML.sub("", game.seats[other].name) for other in others)
            name = words["and"].join(each or words["nameless"] for each in names)
            entry, title = SubElement(feed, "entry"), words[matter].format(name=name)
            key, link = f"{game.id}:{game.takebacks}:{game.ply}:{matter}", f"online?game={game.id}"
            _describe(entry, key, title, game.turn_began, base_url + link)
            SubElement(entry, "summary").text = " ".join(game.sheet.moves)
    return bytes(tostring(feed, encoding="utf-8", xml_declaration=True))


def _matters(game: OnlineGame, pawn: Pawn) -> dict[str, list[Pawn]]:
    """What waits for the seat, each with the players to name."""
    offers = game.offers.items()
    matters = {str(kind): [by[0]] for kind, by in offers if pawn in game.yet_to_agree(kind)}
    if pawn in game.awaited:
        side_of = game.sheet.lineup.side_of
        matters["move"] = [each for each in game.sheet.standing if side_of(each) != side_of(pawn)]
    return matters


def _describe(element: Element, key: str, title: str, when: float, link: str) -> None:
    SubElement(element, "id").text = f"urn:konigsberg:{key}"
    SubElement(element, "title").text = title
    SubElement(element, "updated").text = datetime.fromtimestamp(int(when), UTC).isoformat()
    SubElement(element, "link", href=link)

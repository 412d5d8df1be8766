"""A game's tags, from its tags and fields under whatever names they go."""

from collections.abc import Iterable
from functools import lru_cache

from konigsberg import KonigsbergError, Position, Rules
from konigsberg.records.builder import start_of
from konigsberg.records.problems import Notices
from konigsberg.records.salvage.fields import field_named, rules_in
from konigsberg.records.salvage.items import Item, Odds
from konigsberg.records.salvage.words import WORDS, fold, has, is_a
from konigsberg.records.tokens import Token

CLAIMS = ("Result", "Winner", "Loser")
SETTINGS = ("Rules", "Option", "Position")
_MOST_HEEDED = 100  # Items, in following the moves. Keeps a head of any length linear.


class Header:
    def __init__(self, assumed: Rules) -> None:
        self._assumed = assumed
        self.items: list[Item] = []
        self.names: dict[str, Item] = {}  # The first tag or field of each name.
        self.has_tags = False
        self._tag_names: set[str] = set()
        self._start: Position | None = None

    def add(self, item: Item) -> None:
        self.items.append(item)
        self.names.setdefault(item.name, item)
        if item.kind == "tag":
            self.has_tags = True
            self._tag_names.add(item.name)
        if len(self.items) < _MOST_HEEDED:
            self._start = None

    def has(self, item: Item) -> bool:
        """Whether it has a value for this name already."""
        return item.name in self.names and item.name != "Option"

    def _is_as_written(self) -> bool:
        """Whether the writer may have written it. Its other tags are then only kept."""
        return self._tag_names >= {"Rules", "Result"}

    def claims(self) -> list[Item]:
        if self._is_as_written():
            return [item for item in self.items if item.name == "Result"]
        return [item for item in self.items if field_named(item.name) in CLAIMS]

    def stated(self, name: str) -> list[Item]:
        """What gives the rules, the options or the start: only those of the most exact kind."""
        own = [item for item in self.items if item.name == name]
        exact = [item for item in own if item.is_sure]
        if self._is_as_written():
            return exact
        outranked = self._tag_names & {"Rules", "Position"}
        tags = () if outranked else (item for item in self.items if item.kind == "tag")
        others = (_as_setting(tag) for tag in tags if tag.name != name)
        aliases = [item for item in others if item.name == name]
        if name == "Option":
            return own + aliases
        return exact or aliases or [item for item in own if item.odds is Odds.LIKELY] or own

    def unsettled(self, hints: list[Item]) -> list[Item]:
        """The remarks that may be setting something that it does not state."""
        if not hints or "Rules" in self._tag_names:
            return []
        rules = str(self.start.rules).split(",")
        stated = [name for name in ("Rules", "Position") if self.stated(name)]
        return [
            hint
            for hint in hints
            if hint.name not in stated
            and hint.text not in rules
            and not (hint.kind == "hint" and hint.name == "Option" and len(rules) > 1)
        ]

    def tokens(self) -> list[Token]:
        rules, options = self.stated("Rules"), self.stated("Option")
        if options and not rules:
            rules = [Item("field", self._assumed.name, options[0].line, "Rules")]
        texts = dict.fromkeys(item.text for item in options if item.text not in rules[0].text)
        added = "".join(f",{text}" for text in texts)
        tokens = [Token("tag", _notation(item.text) + added, item.line, "Rules") for item in rules]
        others = (item for item in self.items if item.name not in SETTINGS)
        for item in [*self.stated("Position"), *others]:
            if item.kind == "tag" or item.name not in CLAIMS[1:]:
                tokens.append(Token("tag", item.text, item.line, item.name))
        return sorted(tokens, key=lambda token: token.line)

    @property
    def start(self) -> Position:
        """Where the game begins, or the usual start if the tags are at fault."""
        if self._start is None and not self.items:
            self._start = _usual_start(self._assumed)
        elif self._start is None:
            try:
                self._start = start_of({tag.name: tag for tag in self.tokens()}, self._assumed)
            except KonigsbergError:
                self._start = _usual_start(self._assumed)
        return self._start


@lru_cache(maxsize=8)
def _usual_start(rules: Rules) -> Position:
    return Position(rules=rules)


def warn_of_unused(tags: Iterable[Token], start: Position, notices: Notices) -> None:
    """Tell of each tag such as FEN or Variant that would have given another game."""
    for tag in tags:
        if tag.name not in WORDS["fields"] and not _agrees(_as_setting(tag), start):
            notices.add("tag-unused", tag.line, name=tag.name, text=tag.text)


def _agrees(setting: Item, start: Position) -> bool:
    rules = start.rules
    try:
        if setting.name == "Position":
            return Position.parse(setting.text, rules) == start
        if setting.name in SETTINGS:
            named = f"{rules.name}," if setting.name == "Option" else ""
            given = Rules.parse(named + _notation(setting.text))
            return set(str(given).split(",")) <= set(str(rules).split(","))
    except KonigsbergError:
        return False
    return True


def _notation(rules: str) -> str:
    """The rules as they were typed, if that is their notation."""
    try:
        Rules.parse(rules)
    except KonigsbergError:
        return rules_in(rules)
    return rules


def _as_setting(tag: Item | Token) -> Item:
    """A tag such as FEN or Variant, under the name of what it sets, if anything."""
    name, value = field_named(tag.name), fold(tag.text).strip()
    vague, option = is_a("vague-key", tag.name), f"{tag.name}={value}"
    may_be_rules = vague or name == "Rules" or has("rules-word", value)
    if is_a("position", value):
        name = "" if has("later-position", tag.name.replace("Pos", " Pos")) else "Position"
    elif is_a("option", option):
        name, value = "Option", rules_in(option)
    elif name == "Rules" and (is_a("option", value) or is_a("any-option", value)):
        name, value = "Option", rules_in(value)
    elif is_a("rules-value", value) and has("edition", value) and may_be_rules:
        name = "Rules"
    elif vague or is_a("usual-rules", value) or is_a("unfinished", value):
        name = ""
    return Item("tag", value, tag.line, name)

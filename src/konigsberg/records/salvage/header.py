"""A game's tags, from its tags and fields under whatever names they go."""

from konigsberg import KonigsbergError, Position, Rules
from konigsberg.records.builder import start_of
from konigsberg.records.salvage.fields import field_named, option_in, rules_in
from konigsberg.records.salvage.items import Item, Odds
from konigsberg.records.salvage.words import fold, has, is_a
from konigsberg.records.tokens import Token

CLAIMS = ("Result", "Winner", "Loser")


class Header:
    def __init__(self, assumed: Rules) -> None:
        self._assumed = assumed
        self.items: list[Item] = []
        self.names: dict[str, Item] = {}  # The first tag or field of each name.
        self.has_tags = False
        self._start: Position | None = None

    def add(self, item: Item) -> None:
        self.items.append(item)
        self.names.setdefault(item.name, item)
        self.has_tags |= item.kind == "tag"
        if len(self.items) < 100:
            self._start = None

    def has(self, item: Item) -> bool:
        """Whether it has a value for this name already. What prose names gives way to that."""
        return item.name in self.names and item.name != "Option"

    def is_as_written(self) -> bool:
        """Whether the writer may have written it, so that its other tags are only kept."""
        return all(name in self.names and self.names[name].kind == "tag" for name in ("Rules", "Result"))

    def stated(self, name: str) -> list[Item]:
        """What gives the rules, the options or the start: only those of the most exact kind."""
        own = [item for item in self.items if item.name == name]
        exact = [item for item in own if item.odds is Odds.SURE]
        if self.is_as_written():
            return exact
        others = [_as_field(item) for item in self.items if item.kind == "tag" and item.name != name]
        others = [item for item in others if item.name == name]
        if name == "Option":
            return own + others
        return exact or others or [item for item in own if item.odds is Odds.LIKELY] or own

    def tokens(self) -> list[Token]:
        rules, options = self.stated("Rules"), self.stated("Option")
        settled = {"Rules": rules, "Position": self.stated("Position")}
        if options and not rules:
            rules.append(Item("field", self._assumed.name, options[0].line, "Rules"))
        added = "".join(dict.fromkeys(f",{item.text}" for item in options if item.text not in rules[0].text))
        tokens: list[Token] = []
        for item in self.items:
            if item.name not in (*settled, "Option") and (item.kind == "tag" or item.name not in CLAIMS[1:]):
                tokens.append(Token("tag", item.text, item.line, item.name))
        first = [
            Token("tag", _rules_text(item) + added if name == "Rules" else item.text, item.line, name)
            for name, items in settled.items()
            for item in items
        ]
        return sorted(first + tokens, key=lambda token: token.line)

    @property
    def start(self) -> Position:
        """Where the game begins, or the usual start if the tags are at fault."""
        if self._start is None:
            try:
                self._start = start_of({token.name: token for token in self.tokens()}, self._assumed)
            except KonigsbergError:
                self._start = Position(rules=self._assumed)
        return self._start


def _rules_text(item: Item) -> str:
    """As it was typed, if that is the notation."""
    try:
        Rules.parse(item.text)
    except KonigsbergError:
        return rules_in(item.text)
    return item.text


def _as_field(tag: Item) -> Item:
    """A tag such as FEN or Variant, as the field that it stands for, if any."""
    name, value = field_named(tag.name), fold(tag.text).strip()
    if is_a("option", f"{tag.name}={value}"):
        name, value = "Option", option_in(f"{tag.name}={value}")
    elif name == "Rules" and (is_a("option", value) or is_a("any-option", value)):
        name, value = "Option", option_in(value)
    elif name == "Rules" and (is_a("usual-rules", value) or is_a("unfinished", value)):
        name = ""
    elif name == "Rules" and is_a("vague-key", tag.name) and not has("edition", value):
        name = ""
    elif name == "Position" and (value.count("/") < 2 or has("date", value)) and not is_a("position", value):
        name = ""
    return Item("field", value, tag.line, name)

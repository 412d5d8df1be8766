"""The other words that people use for tags, results and endings."""

import re

from konigsberg import Reason
from konigsberg.game.text import tidy

_TAG_SPELLINGS = {
    "Rules": "rule ruleset 規則 规则",
    "Position": "局面",
    "First": "先手",
    "Second": "後手 后手",
    "Date": "日期",
    "Result": "結果 结果",
    "Termination": "",
}
TAG_NAMES = {
    spelling: name
    for name, spellings in _TAG_SPELLINGS.items()
    for spelling in (name.lower(), *spellings.split())
}

_REASON_SPELLINGS = {
    Reason.CAPTURE: "captured",
    Reason.TRAPPED: "trap trapping",
    Reason.DEAD: "dead-position",
    Reason.REPETITION: "threefold-repetition 重複 重复",
    Reason.AGREEMENT: "agreed agreed-draw 議和 议和",
    Reason.RESIGNATION: "resign resigns resigned 認輸 认输",
    Reason.TIME: "timeout time-forfeit on-time 超時 超时",
}
_REASONS = {
    spelling: reason
    for reason, spellings in _REASON_SPELLINGS.items()
    for spelling in (reason.value, *spellings.split())
}

CUBE = "cube|first|立方|先手"
CYLINDER = "cylinder|second|[圓圆]柱|[後后]手"
_WINS = r" ?(?:wins|won|[獲获]?[勝胜]利?|[贏赢]了?)"
_WINNER = r"(?:winner|[勝胜][者方]|[贏赢]家) ?: ?"
_LOSES = r" ?(?:resigns|resigned|[認认][輸输])"
_TO = r" ?(?:-{1,2}|:|比) ?"
_HALF = r"(?:1/2|0[.,]5)"
_RESULTS = {
    "1-0": rf"1{_TO}[0o]|(?:{CUBE}){_WINS}|{_WINNER}(?:{CUBE})|(?:{CYLINDER}){_LOSES}",
    "0-1": rf"[0o]{_TO}1|(?:{CYLINDER}){_WINS}|{_WINNER}(?:{CYLINDER})|(?:{CUBE}){_LOSES}",
    "1/2-1/2": rf"{_HALF}{_TO}{_HALF}|(?:1/2|drawn?|和[棋局]|平[局手])(?![?嗎吗吧]| \w)",
}
RESULT = "|".join(_RESULTS.values()).replace(" ", "[ ]")  # For use in a verbose pattern.

# Unicode's own folding leaves these as they are. The private ones are Word's arrows and bullet.
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("‐‑‒–—―−─ー", "-")
    | dict.fromkeys("→⇒➔➜➝➞➡⟶⭢›》〉\uf0e0\uf0e8", ">")
    | dict.fromkeys("“”„‘’「」『』«»〝〞", '"')
    | dict.fromkeys("。‧·・•⋯\uf0b7", ".")
    | {"⁄": "/", "∶": ":", "【": "[", "】": "]", "\ufe0f": None, "\u20e3": "."}
)

_DIGITS = "一二三四五六七八九"
_NUMERAL = f"[{_DIGITS[1:]}]?十[{_DIGITS}]?|[{_DIGITS}]"
_MOVE_NUMBER = re.compile(
    rf"(?<![^\s,.;])(?:第({_NUMERAL})(?:步|手|回合)|({_NUMERAL})[,.])(?=[ :,]*+[A-Ja-j][A-Ja-j>-])"
)


def with_digits(text: str) -> str:
    """Folded text with `12.` for the move numbers 十二、 and 第十二手."""

    def digits(match: re.Match[str]) -> str:
        tens, ten, units = (match[1] or match[2]).rpartition("十")
        return f"{(_digit(tens) or 1) * 10 * len(ten) + _digit(units)}."

    return text if text.isascii() else _MOVE_NUMBER.sub(digits, text)


def _digit(numeral: str) -> int:
    return _DIGITS.index(numeral) + 1 if numeral else 0


def fold(text: str) -> str:
    """The text with ASCII for each full-width form, dash, arrow and quotation mark."""
    if text.isascii():
        return text
    # The bars keep the outer spaces, which `tidy` would strip.
    return tidy(f"| {text}|")[2:-1].translate(_LOOK_ALIKES)


def tag_name(name: str) -> str:
    """The standard spelling of a known tag. Any other is kept as it is."""
    return TAG_NAMES.get(tidy(name).lower(), name)


def result_named(text: str) -> str | None:
    text = fold(text).strip()
    if text in ("", "*", "?", "-"):
        return "*"
    matches = (result for result, form in _RESULTS.items() if re.fullmatch(form, text, re.I))
    return next(matches, None)


def reason_named(text: str) -> Reason | None:
    return _REASONS.get("-".join(fold(text).lower().removeprefix("by ").split()))

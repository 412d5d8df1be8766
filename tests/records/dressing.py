"""Dresses real games in people's habits. A longer run: `python -m tests.records.dressing COUNT`."""

import random
import sys
from collections import Counter

from konigsberg import Game, Player, Position, Rules
from konigsberg.records import Record
from tests.records.cases import game_summary, summary

RULES = ["2025-01"] * 5 + ["2023", "2025-06", "2025-01,wood=9", "2025-01,board=4-5-4"]
NAMES = [("小明", "阿華"), ("张伟", "小强"), ("Ann", "Bob"), ("JJ", "Ed"), ("ejsoon", "AI")]
SIDES = [("先手", "後手"), ("立方", "圆柱"), ("Cube", "Cylinder"), ("First", "Second")]
JOINTS = ["", "", "", "", "-", "→", " -> ", "⇨", "到", " to ", " ", "（木）→", "～", "—"]
PHRASES = ["{}"] * 4 + ["我走{}", "{}，換你", "好，{} 吧", "I play {}", "ok {}", "{} 好棋", "{}!"]
REMARKS = [
    *("立方贏不了", "和棋機會很大", "圆柱胜率不高", "哈哈", "hi", "bad idea", "A draw is likely"),
    *("Cube wins if I slip", "I had a bad feeling", "AI 說不好", "😅", "GG?", "還剩3座木橋"),
]
MENTIONS = ["如果走{}就輸了", "應該走 {}", "{} would have been better", "(not {})", "不能走{}"]
TITLES = ["AI 對局", "Friday game", "DE 開局研究", "ABC 杯", "2026/1/2（五）", "Bad idea"]
STAMPS = ["{name}：{said}", "21:05\t{name}\t{said}", "[1/2/27, 9:05 PM] {name}: {said}"]
STAMPS += ["{name} 2027-01-02 21:05\n{said}\n"]
QUOTES = ['[quote="x"]{}[/quote]', "> {}", "<blockquote>{}</blockquote>"]
HEADINGS = ["第{}局", "Game {}: {} vs {}", "第{}盘（{}先）", "## Game {}"]


def random_game(rng):
    """Short walks, since only those can be taken for words."""
    rules = Rules.parse(rng.choice(RULES))
    start = Position(rules=rules)
    if rng.random() < 0.15:
        start = Position(*rng.sample(rules.board.islands, 2), rules=rules)
    game, length = Game(start), rng.randint(1, 10)
    while len(game.moves) < length and not game.outcome:
        position = game.position
        walk = position.pawn(position.turn)
        for _ in range(rng.choice([1, 1, 2, 2, 3, 5])):
            walk += rng.choice([*position.next_steps(walk)] or [""])
        game.play(next(position.walks(walk), None) or next(position.walks()))
    if not game.outcome and rng.random() < 0.4:
        game.resign(game.position.turn)
    return game


def dressed_games(rng):
    """A text, and the summary of what it holds."""
    games = [random_game(rng) for _ in range(rng.choice([1, 1, 2, 3]))]
    heading, names = rng.choice(HEADINGS), rng.choice(NAMES)
    lines = [rng.choice(TITLES)] if rng.random() < 0.3 else []
    for number, game in enumerate(games, 1):
        lines += [heading.format(number, *names)] if len(games) > 1 else []
        lines += _header(rng, game, names, explicit=len(games) > 1)
        lines += rng.choice([_chat, _labelled, _numbered, _listed])(rng, game, names)
        lines += [""] * rng.randrange(2)
    expected = " | ".join(game_summary(Record.from_game(game)) for game in games)
    return rng.choice(["\n", "\r\n"]).join(lines), expected


def _header(rng, game, names, explicit):
    keys = rng.choice([("先手", "後手", "規則", "局面"), ("First", "Second", "Variant", "FEN")])
    fields = list(zip(keys, names, strict=False)) if rng.random() < 0.5 else []
    if explicit or game.rules != Rules():
        fields.append((keys[2], game.rules))
    if game.start != Position(rules=game.rules):
        fields.append((keys[3], game.start))
    rng.shuffle(fields)
    form, between = rng.choice(
        [
            ('[{} "{}"]', "\n"),
            ("{}：{}", "　"),
            ("{}: {}", "; "),
            ("{}: {}", "\n"),
            ("【{}】{}", "\n"),
        ]
    )
    return [between.join(form.format(*field) for field in fields)] if fields else []


def _spelt(rng, game):
    joint, case = rng.choice(JOINTS), rng.choice([str.upper, str.upper, str.upper, str.lower])
    return [joint.join(case(move)) for move in game.moves]


def _talk(rng, position):
    if rng.random() < 0.6 or not (walk := next(position.walks(), None)):
        return rng.choice(REMARKS)
    return rng.choice(MENTIONS).format(walk)


def _loser(game):
    return game.outcome.winner.opponent if Record.from_game(game).declared else None


def _chat(rng, game, names, forms=STAMPS):
    form, lines, moves = rng.choice(forms), [], _spelt(rng, game)
    for index, move in enumerate(moves):
        lines.append(form.format(name=names[index % 2], said=rng.choice(PHRASES).format(move)))
        if rng.random() < 0.25:
            said = _talk(rng, game.positions[index + 1])
            lines.append(form.format(name=rng.choice(names), said=said))
        elif rng.random() < 0.1:
            lines.append(rng.choice(QUOTES).format(move))
    if loser := _loser(game):
        said = rng.choice(["認輸", "我认输了", "I resign", "resigns, gg"])
        lines.append(form.format(name=names[loser - 1], said=said))
    return lines


def _labelled(rng, game, _):
    return _chat(rng, game, rng.choice(SIDES), ["{name}：{said}", "{name}: {said}"])


def _numbered(rng, game, _):
    number, moves = rng.choice(["{}. ", "{}、", "({}) ", "第{}回合："]), _spelt(rng, game)
    between = rng.choice([", ", "\t", " ", "　　"])
    lines = []
    for index in range(0, len(moves), 2):
        lines.append(number.format(index // 2 + 1) + between.join(moves[index : index + 2]))
        if rng.random() < 0.2:
            lines.append(_talk(rng, game.positions[min(index + 2, len(moves))]))
    return lines + _ending(rng, game)


def _listed(rng, game, _):
    bullet = rng.choice(["", "", "- ", "* "])
    return [bullet + move for move in _spelt(rng, game)] + _ending(rng, game)


def _ending(rng, game):
    if not (loser := _loser(game)):
        return [rng.choice(REMARKS)] if rng.random() < 0.3 else []
    if loser is Player.CYLINDER:
        return [rng.choice(["1-0", "結果：先勝", "圓柱認輸", "Cube wins."])]
    return [rng.choice(["0–1", "后手胜", "Result: 0-1", "Cube resigned"])]


def verdict(text, expected):
    """`right`, `wrong`, or `refused` where each game is either right or refused."""
    got, meant = summary(text).split(" | "), expected.split(" | ")
    if got == meant:
        return "right"
    pairs = zip(got, meant, strict=False)
    safe = len(got) == len(meant) and all(a == b or a.startswith("!") for a, b in pairs)
    return "refused" if safe else "wrong"


if __name__ == "__main__":
    counts = Counter()
    for seed in range(int(sys.argv[1])):
        text, expected = dressed_games(random.Random(seed))
        counts[outcome := verdict(text, expected)] += 1
        if outcome != "right":
            print(f"{outcome} {seed}: {text!r}\n  meant {expected}\n  gave  {summary(text)}")
    print(dict(counts))
    sys.exit("wrong" in counts)

"""One game, as people type, paste and save it. Each form must give that game and no other."""

import pytest

from konigsberg import Outcome, Player, Position, Reason, Rules
from konigsberg.records import RecordError, load, read
from tests.records.cases import CASES

SAMPLES = CASES / "saved"
BARE = "DHEIJGFBA GJIED AEBC DEA CBFIJ AEFJI JG IHDAB GCFBE BFG ED GC DEBC"
MOVES = BARE.split()
PAIRS = [(n + 1, *[*MOVES, ""][2 * n : 2 * n + 2]) for n in range(7)]
CLEAN = (SAMPLES / "clean.kgn").read_text(encoding="utf-8")
HEADER, NUMBERED = CLEAN.split("\n\n")


def rows(form, between="\n"):
    return between.join(form.format(*pair) for pair in PAIRS)


def turns(form, names=("Ann", "Bob"), between="\n"):
    return between.join(
        form.format(name=names[i % 2], move=move, n=i + 1) for i, move in enumerate(MOVES)
    )


def joined(sign):
    return " ".join(sign.join(move) for move in MOVES)


def wide(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text).replace(" ", "　")


def assert_is_the_game(reading):
    (record,) = reading
    assert record.moves == MOVES
    assert record.game().outcome == Outcome(Reason.CAPTURE, Player.CUBE)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.kgn")), ids=lambda path: path.stem)
def test_each_sample_is_the_same_game(path):
    reading = load(path)
    assert_is_the_game(reading)
    assert reading[0].tags.get("Second", "圓柱") == "圓柱"
    expected = {"big5": ["encoding-guessed"], "title-above": ["text-skipped"]}
    assert [notice.code for notice in reading.warnings] == expected.get(path.stem, [])


QUIET_FORMS = {
    "old mac lines": CLEAN.replace("\n", "\r"),
    "doubled carriage returns": CLEAN.replace("\n", "\r\r\n"),
    "unicode line separators": CLEAN.replace("\n", "\u2028"),
    "one line": CLEAN.replace("\n", " "),
    "double spaced": CLEAN.replace("\n", "\n\n"),
    "indented": "  " + CLEAN.replace("\n", "  \n\t"),
    "dos end of file": CLEAN + "\x1a",
    "a stray null": CLEAN.replace(" 2.", "\0 2."),
    "terminal colours": CLEAN.replace("1. ", "\x1b[1;32m1. \x1b[0m"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "zero-width spaces": HEADER + "\n" + "\u200b".join(NUMBERED),
    "direction marks": "\u200e" + CLEAN.replace("\n", "\u200e\n\u202a"),
    "all full-width": wide(CLEAN),
    "lower case": CLEAN.lower(),
    "capitalised by a phone": "\n".join(move.title() for move in MOVES),
    "arrows": joined("→"),
    "spaced arrows": joined(" -> "),
    "emoji arrows": joined("➡️"),
    "greater than": joined(">"),
    "spaced hyphens": joined(" - "),
    "long dashes": joined("——"),
    "html arrows": joined("&gt;"),
    "commas": ", ".join(MOVES) + ".",
    "chinese commas": "，".join(MOVES) + "。",
    "enumeration commas": "、".join(MOVES),
    "semicolons": "; ".join(MOVES),
    "spaced semicolons": " ; ".join(MOVES),
    "chinese semicolons": rows("{}、{}，{}", "；"),
    "slashes": "/".join(MOVES),
    "dashes between moves": " - ".join(MOVES),
    "arrows between moves": " → ".join(MOVES),
    "json": str(MOVES).replace("'", '"'),
    "no spaces round numbers": rows("{}.{} {}", ""),
    "chinese full stops": rows("{}。{} {}"),
    "bracketed numbers": rows("{}) {} {}"),
    "numbers in brackets": rows("（{}）{} {}"),
    "numbers with colons": rows("{}: {} {}"),
    "circled numbers": " ".join(f"{chr(0x245F + n)}{a} {b}" for n, a, b in PAIRS),
    "chinese numbers": rows("第{}回合：{} {}"),
    "chinese numerals": "\n".join(f"{'一二三四五六七'[n - 1]}、{a}，{b}。" for n, a, b in PAIRS),
    "chinese numerals past ten": " ".join(
        f"第{n}手：{move}"
        for n, move in zip([*"一二三四五六七八九十", "十一", "十二", "十三"], MOVES, strict=True)
    ),
    "word's arrows and bullets": "\uf0b7\t" + joined("\uf0e0"),
    "sides with no space after": turns("{name}{move}", ("立方", "圓柱")),
    "the page's link": "http://localhost:1736/?lang=en&moves=" + "%2C".join(MOVES) + "#play",
    "every move numbered": turns("{n}. {move}"),
    "ellipses": rows("{0}. {1} {0}… {2}"),
    "sides named": turns("{name}: {move}", ("Cube", "Cylinder")),
    "sides named as tags are": turns("{name}: {move}", ("First", "Second")),
    "sides named in chinese": turns("{name}：{move}", ("先手", "後手")),
    "tab-separated": "No.\tFirst\tSecond\n" + rows("{}\t{}\t{}"),
    "csv": "First,Second\n" + rows("{1},{2},,") + "\n,,,\n",
    "quoted csv": rows('"{}","{}","{}"'),
    "european csv": "回合;立方;圓柱\n" + rows("{};{};{};") + "\n;;;\n",
    "lower-case european csv": rows("{};{};{}").lower(),
    "csv with an empty first column": rows(";{};{};{}"),
    "a table pasted as one column": rows("{}\n{}\n{}"),
    "numbers as decimals": rows("{}.0,{},{}"),
    "lines as cells": "\n".join('"' + x.replace('"', '""') + '",,' for x in CLEAN.splitlines()),
    "record in one cell": '"' + CLEAN.replace('"', '""') + '"',
    "markdown table": "| # | Cube | Cylinder |\n|---|:-:|---|\n" + rows("| {} | {} | {} |"),
    "markdown fence": f"```kgn\n{CLEAN}```",
    "markdown bold list": turns("* **{move}**"),
    "quoted mail": "> " + CLEAN.replace("\n", "\n> "),
    "forum code": f'[quote="Ann"][code]{CLEAN}[/code][/quote]',
    "html": "<p>" + CLEAN.replace('"', "&quot;").replace("\n", "<br />\n") + "&nbsp;</p>",
    "curly quotes": CLEAN.replace(' "', " “").replace('"]', "”]"),
    "corner quotes": CLEAN.replace(' "', "「").replace('"]', "」】").replace("[", "【"),
    "single quotes": CLEAN.replace('"', "'"),
    "no quotes": CLEAN.replace('"', ""),
    "no closing brackets": CLEAN.replace("]", ""),
    "no closing quotes": CLEAN.replace('"]', "]"),
    "tags without brackets": f"規則：2025-01\n先手：立方\n後手：圓柱\n{BARE}\n結果：1比0",
    "dash in the result": CLEAN.replace("1-0", "1–0"),
    "spaced result": CLEAN.replace("1-0", "1 : 0"),
    "result in words": BARE + " 立方勝",
    "result twice": CLEAN + "1-0",
    "open result": CLEAN.replace("1-0", "*"),
    "marks": NUMBERED.replace("DEA", "DEA？！").replace("JG ", "JG $1 ").replace("DEBC", "DEBC#"),
    "line comments": "% typed\n# DE is what I meant\n// no moves here\n"
    + rows("{}. {} {} ; a bad idea {{"),
    "full-width comments": rows("{}. {} ｛好棋，不是 DE｝ {}"),
    "position on its own": f"DG/1/-/-\n{BARE}",
}


@pytest.mark.parametrize("text", QUIET_FORMS.values(), ids=QUIET_FORMS)
def test_forms_that_need_no_warning(text):
    reading = read(text.encode())
    assert_is_the_game(reading)
    assert reading.warnings == []
    if '"立方"' in text.replace('""', '"') or "“立方" in text:
        assert reading[0].tags["First"] == "立方"


WORDY_FORMS = {
    "chat": turns("{name}: {move}"),
    "names spelt with islands": turns("{name}: {move}", ("Ed", "Abe")),
    "whatsapp": turns("[25/12/2026, 21:05:33] {name}: {move}"),
    "whatsapp on android": turns("12/25/26, 9:05 PM - {name}: {move}"),
    "names with times": turns("{name} 21:05\n{move}", ("Fi", "Bob")),
    "names in a column": turns("{n},{name},{move}"),
    "a name as a title": "Abe\nFig. 1\n" + CLEAN + "bad move",
    "line": "2026/12/25（五）\n" + turns("下午09:05\t{name}\t{move}", ("小明", "阿華")),
    "line on a computer": "2026.12.25 星期五\n" + turns("21:05 {name} {move}", ("小明", "Ed")),
    "a game in a cell": f'id,first,second,moves,result\n1,Ann,Bob,"{BARE}",1-0',
    "wechat": turns("{name} 21:05\n{move}\n", ("小明", "阿华")),
    "qq": turns("{name}(12345678) 2026-12-25 21:05:33\n{move}\n", ("小明", "阿华")),
    "telegram": turns("{name}, [25.12.2026 21:05]\n{move}\n"),
    "discord": turns("{name} — Today at 9:05 PM\n{move}"),
    "irc": turns("[21:05] <{name}> {move}"),
    "chatter": "Ann: hi\nBob: hi there :)\n" + turns("{name}: {move}") + "\nBob: gg\nAnn: haha",
    "chatter between moves": turns("{name}: {move}\n{name}: 哈哈 😅\n{name}: ok, your turn"),
    "introduction": "Here is a bad game I had: " + NUMBERED,
    "chinese introduction": "這是昨天的棋譜" + NUMBERED,
    "title of island words": "Bad idea: Ed vs Abe (1-0)\n\n" + CLEAN,
    "title that names a move": "The DEF opening, part 1\n" + CLEAN,
    "numbered title": "1. Introduction\n第1局\n" + CLEAN,
    "signature": CLEAN + "\n-- \nI should have played GF. Sent from my phone",
    "remarks after moves": rows("{}. {} {} 好棋"),
    "remarks in brackets": rows("{}. {} (a bad idea) {} （失誤）"),
    "remark after the result": NUMBERED.strip() + " what a game!",
    "link": "https://example.org/viewtopic.php?p=9413#p9413\n" + CLEAN,
}


@pytest.mark.parametrize("text", WORDY_FORMS.values(), ids=WORDY_FORMS)
def test_words_round_the_moves_are_set_aside_with_a_warning(text):
    reading = read(text.encode())
    assert_is_the_game(reading)
    assert {notice.code for notice in reading.warnings} & {"text-skipped", "text-as-comment"}


NAMES = {
    "big5": ["立方", "許功蓋", "陳小明", "王", "鄭怡君"],
    "gbk": ["圆柱", "张伟", "小强", "李", "蒋欣怡", "陳小明", "尹卂"],
    "gb18030": ["刘𠮷", "圆柱"],
    "cp1252": ["Königsberg", "Zoë", "José Muñoz", "Åsa", "Grüße"],
    "cp932": ["たなか", "サトウ太郎"],
    "utf-16-le": ["立方", "Ann"],
    "utf-16-be": ["立方", "Ann"],
    "utf-32-le": ["立方"],
}


@pytest.mark.parametrize(
    ("encoding", "name"), [(encoding, name) for encoding in NAMES for name in NAMES[encoding]]
)
def test_an_unmarked_encoding_is_guessed_with_a_warning(encoding, name):
    data = f'[First "{name}"]\r\n{BARE}'.encode(encoding)
    guessed, told = read(data), read(data, encoding=encoding)
    assert_is_the_game(guessed)
    assert guessed[0].tags == told[0].tags == {"First": name}
    assert [notice.code for notice in guessed.warnings] == ["encoding-guessed"]
    assert "--encoding" in guessed.warnings[0].message
    assert told.warnings == []


@pytest.mark.parametrize("encoding", ["big5", "gbk", "utf-16-le", "utf-16-be"])
def test_full_width_moves_in_an_older_encoding(encoding):
    assert_is_the_game(read(wide(NUMBERED.strip()).encode(encoding)))
    assert read(wide("DEF GJ").encode(encoding))[0].moves == ["DEF", "GJ"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "gb18030"])
def test_a_byte_order_mark_leaves_nothing_to_guess(encoding):
    reading = read(f"\ufeff{CLEAN}\ufeff{CLEAN}".encode(encoding))
    assert [record.tags["Second"] for record in reading] == ["圓柱"] * 2
    assert reading.warnings == []


@pytest.mark.parametrize("name", ["Иван", "Zoë", "Σοφία", "😀"])
def test_utf8_is_not_taken_for_another_encoding(name):
    reading = read(f'[First "{name}"] DE'.encode())
    assert (reading[0].tags["First"], reading.warnings) == (name, [])


def test_files_of_two_encodings_joined_together():
    reading = read(CLEAN.encode() + CLEAN.encode("big5"))
    assert [record.tags["Second"] for record in reading] == ["圓柱"] * 2
    assert reading.encoding == "big5 mixed with utf-8"


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        (CLEAN * 3, []),
        (NUMBERED * 3, []),
        (NUMBERED.replace(" 1-0", "") * 3, []),
        (NUMBERED.replace("\n", " ") * 3, []),
        (f"{BARE} 1-0\n" * 3, []),
        (f"{BARE}\n" * 3, ["new-game"] * 2),
        (("\n".join(MOVES) + "\n\n") * 3, ["new-game"] * 2),
        ("".join(f"Game {n}\n{NUMBERED}-----\n" for n in (1, 2, 3)), ["text-skipped"] * 3),
    ],
)
def test_several_games(text, codes):
    reading = read(text)
    assert [record.moves for record in reading] == [MOVES] * 3
    assert [notice.code for notice in reading.warnings] == codes


def test_unfinished_games_part_at_a_tag_or_at_move_one():
    reading = read('1. DE\n1. DA GC\n1. DH\n1. GJ\n[First "Ann"]\n\n[First "Bob"]\nDEF')
    assert [record.moves for record in reading] == [["DE"], ["DA", "GC"], ["DH", "GJ"], [], ["DEF"]]
    assert [notice.code for notice in reading.warnings] == ["new-game", "new-game", "no-moves"]


@pytest.mark.parametrize("heading", ["Game 2", "## Game #2", "第二局：", "【第2盤】"])
def test_a_heading_parts_games_that_could_be_one(heading):
    reading = read(f"DE GF ED FG\n{heading}\nDH GJ")
    assert [len(record.plies) for record in reading] == [4, 2]


def test_a_comment_is_not_a_heading():
    assert read("{Game 2}\nDE")[0].comment == "Game 2"


def test_a_table_may_count_from_zero():
    assert_is_the_game(read("\n".join(f"{n - 1},{a},{b}" for n, a, b in PAIRS)))


def test_a_link_gives_its_rules_and_its_start():
    (record,) = read("http://localhost/?rules=2023%2Cwood%3D9&position=AJ/1/-/-&moves=AB,JI")
    assert record.start == Position("A", "J", rules="2023,wood=9")
    assert record.moves == ["AB", "JI"]


@pytest.mark.parametrize(
    "header", ['[rules "2023"]', "Rules: 2023", "rules 2023", "规则，2023", "[Rule 2023]"]
)
def test_the_rules_are_found_however_they_are_given(header):
    assert read(f"{header}\nDE", rules="2025-06")[0].rules == Rules("2023")


def test_an_untagged_game_does_not_inherit_rules_in_silence():
    reading = read('[Rules "2023"] 1. DE *\n1. DA *')
    assert [record.rules.name for record in reading] == ["2023", "2025-01"]
    assert [notice.code for notice in reading.warnings] == ["rules-assumed"]


@pytest.mark.parametrize(
    ("text", "outcome", "codes"),
    [
        ("DE 0-1", Outcome(Reason.RESIGNATION, Player.CYLINDER), ["ending-assumed"]),
        ("DE 圓柱認輸", Outcome(Reason.RESIGNATION, Player.CUBE), []),
        ("DE ½–½", Outcome(Reason.AGREEMENT), ["ending-assumed"]),
        ('[Termination "Time forfeit"] DE 1-0', Outcome(Reason.TIME, Player.CUBE), []),
        ("DE 2-0", None, ["text-as-comment"]),
        ("DE\nAnn: draw?", None, ["text-skipped", "text-as-comment"]),
        ("DE GF ED FG DE GF ED FG DE GF", Outcome(Reason.REPETITION), []),
    ],
)
def test_endings(text, outcome, codes):
    reading = read(text)
    assert reading[0].game().outcome == outcome
    assert [notice.code for notice in reading.warnings] == codes


def test_a_gap_in_the_numbers_is_pointed_out():
    (notice,) = read("1. DE GF\n4. ED FG").warnings
    assert (notice.code, notice.game, notice.line) == ("move-number", 1, 2)


@pytest.mark.parametrize("moves", ["2. ED FG", "②ＥＤ、ＦＧ", "E → D F → G", "| ed | fg |"])
def test_moves_behind_a_comment_sign_are_pointed_out(moves):
    reading = read(f"1. DE GF\n% {moves}")
    assert reading[0].plies[-1].comment == moves
    assert "is not played" in reading.warnings[0].message


@pytest.mark.parametrize("text", [NUMBERED, BARE, "\n".join(MOVES), turns("{name}: {move}")])
@pytest.mark.parametrize(
    "slip",
    [
        "DEBX",
        "DE8C",
        "DЕBC",
        "debx",
        "Debx",
        "XEBC",
        "D-E-B-X",
        "D - E - B - X",
        "DEB-X",
        "D E B X",
        "D",
    ],
)
def test_a_slip_in_the_last_move_is_never_passed_over(text, slip):
    with pytest.raises(RecordError):
        read(text.replace("DEBC", slip))

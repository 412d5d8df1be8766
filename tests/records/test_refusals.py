import pytest

from konigsberg import Game, Position
from konigsberg.records import RecordError, read
from konigsberg.records.format import LIMITS
from tests.support import vectors

TRAP = "1. DABCFGJIEH GCBFIHED"


@pytest.mark.parametrize(
    ("text", "code", "game", "line", "words"),
    [
        ("1. DE *\n\n1. DE GFEA\n2. EA", "against-arrow", 2, 4, "move 2. EA: step 1"),
        ("1. DE\nDA", "wrong-start", 1, 2, "move 1... DA"),
        ("1. DE (1. DF) GF", "not-adjacent", 1, 1, "in a variation, move 1. DF"),
        ('[Rules "2023"]\nDE GF ED', "must-build", 1, 2, "move 2. ED"),
        (f"{TRAP}\n2. HI", "game-over", 1, 2, "by trapping"),
        (f"{TRAP} DE", "game-over", 1, 1, "by trapping"),
        ("DE GF ED FG DE GF ED FG DE GF ED", "game-over", 1, 1, "repetition"),
        ("1. DE 1-0 GF", "game-over", 1, 1, "after the game's result"),
        ("{one\ntwo}\n1. DX GF", "malformed", 1, 3, "'X' is not one of the islands"),
        ("DEX GF", "malformed", 1, 1, "move 1. 'DEX'"),
        ("1. DE GK", "malformed", 1, 1, "move 1... 'GK'"),
        ("1. DE XYZ", "malformed", 1, 1, "move 1... 'XYZ'"),
        ("1. DE GF 2. \u0415D", "malformed", 1, 1, "is not one of the islands"),
        ("1. XYZ", "malformed", 1, 1, "move 1. 'XYZ'"),
        ("1. DE GF 2. pass", "malformed", 1, 1, "move 2. 'pass'"),
        ('[First "Ann"]\n1. hello', "malformed", 1, 2, "move 1. 'hello'"),
        ("DEF-GJ", "ambiguous", 1, 1, "one move or several"),
        ("DE\nI would play GF", "ambiguous", 1, 2, "'GF' may be a move"),
        ('[First "Ann"]\n[First "Bob"]\nDE', "ambiguous", 1, 2, "both 'Ann' and 'Bob'"),
        (f"{TRAP} 1-0", "result", 1, 1, "says 1-0, but the moves give 0-1"),
        (f"{TRAP}\nWinner: Cube", "result", 1, 2, "the moves give 0-1"),
        (f"{TRAP}\n勝者：立方", "result", 1, 2, "the moves give 0-1"),
        (f'[Result "1/2-1/2"]\n{TRAP}', "result", 1, 1, "the moves give 0-1"),
        (f"{TRAP}\nResult: 1-0", "result", 1, 2, "the moves give 0-1"),
        (f'[Termination "time"]\n{TRAP}', "result", 1, 1, "says time"),
        ('[Result "1-0"]\nDE 0-1', "result", 1, 2, "both 1-0 and 0-1"),
        ('[Termination "capture"]\nDE 1-0', "result", 1, 2, "the game goes on"),
        ('[Termination "agreement"]\nDE 1-0', "result", 1, 2, "cannot end in 1-0"),
        ('[Termination "time"]\nDE', "result", 1, 1, "not who won"),
        ('[Result "2-0"]\nDE', "result", 1, 1, "not '2-0'"),
        ('\n[Rules "Jan-25"]\nDE', "invalid-rules", 1, 2, "unknown rule set"),
        ('[Position "DG/1/DF/-"]\n\nDE', "invalid-position", 1, 1, "no slot"),
        ("1. DE {oops\nGF", "syntax", 1, 1, "not closed with }"),
        ("1. DE {oops GF 2. ED {fine} FG", "syntax", 1, 1, "not closed with }"),
        ("1. DE *\n1. DE {oops", "syntax", 2, 2, "not closed with }"),
        ('1. DE *\n[First "Ann\nDE', "syntax", 2, 2, "'First' is not closed"),
        ("1. DE oops} GF", "syntax", 1, 1, "closes no comment"),
        ("1. DE (1. DA\nGF *", "syntax", 1, 1, "not closed with )"),
        ('1. DE (1. DA\n[First "Ann"] 1. DE)', "syntax", 1, 1, "not closed with )"),
        ("1. DE GF)", "syntax", 1, 1, "closes no variation"),
        ("(1. DA) 1. DE", "syntax", 1, 1, "must follow the move"),
        ('[First "Ann\nDE', "syntax", 1, 1, "'First' is not closed"),
    ],
)
def test_a_refusal_names_the_game_the_line_and_the_cause(text, code, game, line, words):
    with pytest.raises(RecordError) as caught:
        read(text)
    assert caught.value.code == code
    assert (caught.value.details["game"], caught.value.details["line"]) == (game, line)
    assert str(caught.value).startswith(f"game {game}, line {line}: ")
    assert words in str(caught.value)


@pytest.mark.parametrize("good", ['[First "Ann"]\n\n1. DH GJ *', "1. DH GJ", "1. DH GJ\n2. HI *"])
@pytest.mark.parametrize(
    "bad",
    [
        "1. DE DA 2. EF *",
        "1. DX GF\n2. EF",
        "1. DE (1. DF (\n1. DA)) GF *",
        "1. DE {oops\nGF *",
        "1. DE oops} GF",
        f"{TRAP} 1-0",
        '[Rules "1999"]\n[First "Bob"]\n\n1. DE *',
        '[Result "2-0"]\n[First "Bob"]\n\n1. DE *',
        '[First "Bob\n[Second "Cy"]\n\n1. DE *',
    ],
)
def test_a_bad_game_can_be_skipped_alone(good, bad):
    reading = read("\n".join([good, bad, good, bad]), skip_bad=True)
    assert reading.numbered() == dict.fromkeys([1, 3], read(good)[0])
    assert {n: error.details["game"] for n, error in reading.errors.items()} == {2: 2, 4: 4}


def test_lines_that_are_skipped_with_a_bad_game_are_named():
    reading = read("DE DA\nEH GJ\n1. DA", skip_bad=True)
    assert [record.moves for record in reading] == [["DA"]]
    assert "from the fault to line 2" in reading.warnings[0].message


def test_skipping_does_not_lift_the_limits():
    with pytest.raises(RecordError, match="at most"):
        read("DE {\n" * (LIMITS["unclosed"] + 1), skip_bad=True)


def test_the_first_move_in_a_dead_position_is_refused():
    dead = [position for position, answer in vectors("dead") if answer == "yes"][:5]
    assert dead
    for position in dead:
        first, after = next(position.successors())
        header = f'[Rules "{position.rules}"]\n[Position "{position}"]\n'
        assert read(header)[0].game().result == Game(position).result == "1/2-1/2"
        with pytest.raises(RecordError, match=rf"line 3: move 1\.+ {first}: .*neither side"):
            read(f"{header}{first}\n{after.legal_moves()[0]}")


@pytest.mark.parametrize(
    ("data", "encoding", "code", "words"),
    [
        (b"", None, "empty", "no game"),
        (b"Dear diary\n{nothing}", None, "empty", "no game"),
        ("今天沒下棋".encode(), None, "empty", "line 1: .*沒下棋.* is not a move"),
        (b"PK\x03\x04 DE", None, "encoding", "Word or Excel"),
        (rb"{\rtf1 DE GF}", None, "encoding", "plain text"),
        (bytes(range(128, 256)) + b"\0\0\0\x01", None, "encoding", "not a text file"),
        (b"DE\n{\xa5\xdf}", "utf-8", "encoding", "line 2: the text is not valid utf-8"),
        ("DE GF".encode("utf-16")[:-1], None, "encoding", "not valid utf-16"),
        (b"DE", "klingon", "encoding", "unknown encoding"),
        (b"DE", "rot13", "encoding", "unknown encoding"),
        (b"DE", "punycode", "encoding", "unknown encoding"),
    ],
)
def test_files_that_hold_no_record(data, encoding, code, words):
    with pytest.raises(RecordError, match=words) as caught:
        read(data, encoding=encoding)
    assert caught.value.code == code


def nested(depth):
    return "DE" + " (DA" * depth + ")" * depth


def test_nesting_up_to_the_limit_is_read():
    plies, depth = read(nested(LIMITS["nesting"]))[0].plies, 0
    while plies[0].variations:
        plies, depth = plies[0].variations[0], depth + 1
    assert depth == LIMITS["nesting"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: b" " * (LIMITS["bytes"] + 1),
        lambda: nested(LIMITS["nesting"] + 1),
        lambda: "DE" + "(" * 10**6,
        lambda: "DE" + " (DA)\n" * LIMITS["moves"],
    ],
)
def test_input_past_a_limit_is_refused(make):
    with pytest.raises(RecordError, match="at most") as caught:
        read(make())
    assert caught.value.code == "too-large"


def test_too_many_games_are_refused(monkeypatch):
    monkeypatch.setitem(LIMITS, "games", 3)
    assert [record.start for record in read("1. DE * " * 3)] == [Position()] * 3
    with pytest.raises(RecordError, match="at most 3 games"):
        read("1. DE * " * 4)


def test_warnings_past_the_limit_are_counted():
    warnings = read("words\n" * (LIMITS["warnings"] + 7) + "DE").warnings
    assert len(warnings) == LIMITS["warnings"] + 1
    assert str(warnings[-1]) == "and 7 more warnings"

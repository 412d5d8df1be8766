import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from konigsberg import Game, Outcome, Player, Position, Reason
from konigsberg.records import Ply, Record, RecordError, load, read, save, write
from konigsberg.records.format import LIMITS, MARKS
from tests.support import games

AWKWARD = [
    *'{}｛｝[]()"“”\\;%*\n\r\t \0\x85\u2028\ufeff\u3000\ud800',
    "\\u0041",
    "1-0",
    "DE",
    "&gt;",
]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), max_size=8).map("".join)


@st.composite
def lines(draw, game, moves, depth):
    """The moves as plies, with notes and variations. `game` stands before the first."""
    game, plies = game.copy(), []
    for move in moves:
        ply = Ply(move)
        if draw(st.integers(0, 2)) == 0:
            ply = Ply(move, draw(st.sampled_from(["", *MARKS])), draw(texts), draw(texts))
            for _ in range(draw(st.integers(0, depth))):
                side = game.copy()
                while len(side.moves) < len(game.moves) + 2 and side.legal_moves():
                    side.play(draw(st.sampled_from(side.legal_moves())))
                ply.variations.append(draw(lines(game, side.moves[len(game.moves) :], depth - 1)))
        plies.append(ply)
        game.play(move)
    return plies


@st.composite
def records(draw):
    game = draw(games())
    if not game.outcome:
        endings = [lambda _: None, lambda _: game.agree_draw(), game.resign, game.lose_on_time]
        draw(st.sampled_from(endings))(draw(st.sampled_from(Player)))
    names = st.sampled_from(["First", "Second", "Date", "FEN", "Variant", "Winner", "地點", "url"])
    record = Record.from_game(game, draw(st.dictionaries(names, texts)))
    record.plies, record.comment = draw(lines(Game(game.start), game.moves, 2)), draw(texts)
    return record


@settings(max_examples=40)
@given(st.lists(records(), min_size=1, max_size=2))
def test_writing_then_reading_loses_nothing(originals):
    text = write(originals)
    reading = read(text.encode())
    assert reading.warnings == []
    assert write(reading) == text
    assert read(f"Not the strict form\n{text}").records == reading.records
    for original, again in zip(originals, reading, strict=True):
        assert again.tags["Result"] == original.game().result
        for derived in ("Rules", "Position", "Result", "Termination"):
            again.tags.pop(derived, None)
        assert again == original


@given(texts, texts)
def test_any_name_and_comment_survive_a_windows_editor(name, comment):
    text = write(Record(plies=[Ply("DE", comment=comment)], tags={"First": name}))
    (record,) = read(text.replace("\n", "\r\n").encode("utf-16"))
    assert (record.tags["First"], record.plies[0].comment) == (name, comment)


def test_the_written_form():
    reply = Ply("GF", "?!", variations=[[Ply("GC", intro="or"), Ply("EF")]])
    plies = [Ply("DE", "!", "a {short} step"), reply, Ply("ED"), Ply("FG")]
    tags = {"Event": 'The "Cup"', "first": "立方", "Result": "0-1"}
    record = Record(Position(), plies, tags, "Friday", Outcome(Reason.TIME, Player.CUBE))
    assert write(record).splitlines() == [
        '[Rules "2025-01"]',
        '[First "立方"]',
        '[Result "1-0"]',
        '[Termination "time"]',
        r'[Event "The \"Cup\""]',
        "",
        r"{Friday} 1. DE! {a \u007bshort\u007d step} 1... GF?! (1... {or} GC 2. EF) 2. ED FG 1-0",
    ]


def test_a_game_from_another_position():
    game = Game(Position.parse("AJ/2/-/-", "2023"), ["JI", "AB"])
    text = write(Record.from_game(game))
    assert text == '[Rules "2023"]\n[Position "AJ/2/-/-"]\n[Result "*"]\n\n1... JI 2. AB *\n'


@pytest.mark.parametrize(
    ("record", "words"),
    [
        (Record(plies=[Ply("DF")]), "game 1: move 1. DF"),
        (Record(plies=[Ply("DE", variations=[[Ply("GF")]])]), "in a variation"),
        (Record(plies=[Ply("DE", variations=[[]])]), "without moves"),
        (Record(plies=[Ply("DE", "!!!")]), "a mark is one of"),
        (Record(tags={"two words": ""}), "one word"),
        (Record(tags={"First": "Ann", "first": "Bob"}), "twice"),
        (Record(declared=Outcome(Reason.CAPTURE, Player.CUBE)), "cannot end"),
        (
            Record(plies=[Ply("DABCFGJIEH"), Ply("GCBFIHED")], declared=Outcome(Reason.AGREEMENT)),
            "end the game already",
        ),
    ],
)
def test_what_would_not_read_back_is_not_written(record, words):
    with pytest.raises(RecordError, match=words):
        write(record)


@pytest.mark.parametrize(("limit", "most"), [("bytes", 90), ("games", 2), ("moves", 2)])
def test_writing_has_the_limits_of_reading(monkeypatch, limit, most):
    records = [Record.from_game(Game(moves="DE GF ED"))] * 3
    text = write(records)
    monkeypatch.setitem(LIMITS, limit, most)
    for work in (lambda: write(records), lambda: read(text)):
        with pytest.raises(RecordError) as caught:
            work()
        assert caught.value.details["cause"] == limit


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "games.kgn"
    save(Record(plies=[Ply("DE")]), path)
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(OSError, match=r"games\.kgn"):
        save(Record(plies=[Ply("DA")]), path)
    assert load(path)[0].moves == ["DE"]
    assert list(tmp_path.iterdir()) == [path]

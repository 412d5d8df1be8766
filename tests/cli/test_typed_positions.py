"""Positions on standard input, as editors save them and people type them."""

import pytest

from tests.support import run, run_json

LINES = ["ＤＧ／１／－／－", '"FG/2/ED，FE/—",,', "", "dj / 1 / – / –"]


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk", "cp950"]
)
def test_any_encoding_dash_and_width(encoding):
    answers = run_json("perft", "0", "-", stdin="\r\n".join(LINES).encode(encoding))
    assert [each["position"] for each in answers] == ["DG/1/-/-", "FG/2/ED,FE/-", "DJ/1/-/-"]


def test_a_line_that_is_no_position_is_named():
    done = run("moves", "-", stdin="DG/1/-/-\n局面".encode("gbk"))
    assert done.returncode == 1 and "line 2: invalid position" in done.stderr

import dataclasses
import gzip
import json
import subprocess
import sys

import pytest

from konigsberg import Move, Player, Position
from konigsberg.engine import Engine
from konigsberg.proofs import Claim, Proof, ProofError, check, read, write
from tests.support import run, run_json, vectors

DRAWN = Position.parse("FC/1/BE,CF,CG,EH,FB,FE,HD,HI,IJ,JG/-")
ENGINE = Engine(1, book=False)


@pytest.fixture(scope="module")
def draw():
    return ENGINE.prove(DRAWN, Player.CUBE)


def failure(proof, **changes):
    with pytest.raises(ProofError) as caught:
        check(dataclasses.replace(proof, **changes))
    return str(caught.value)


def test_the_strongest_claim_is_proved_under_every_rule_set():
    for position, value in vectors("plies")[::24]:
        for player in Player:
            wins = value.startswith("win" if player is position.turn else "loss")
            if wins or value == "draw":
                proof = ENGINE.prove(position, player)
                assert proof.claim is (Claim.WIN if wins else Claim.NO_LOSS)
                assert check(proof) >= len(proof.answers)
            else:
                with pytest.raises(ProofError, match=f"{player.label} is lost"):
                    ENGINE.prove(position, player)


def test_a_proof_on_another_board_is_kept_and_held_to_its_switches(tmp_path):
    def proof_under(options):
        start = Position.parse("KA/1/BA,EA,FA/-", f"2025-01,board=4-5-4{options}")
        answers = {str(start): Move("KLM", start.rules.board)}
        write(Proof(start, Player.CUBE, Claim.WIN, answers), tmp_path / "proof")
        return read(tmp_path / "proof")

    assert check(proof_under(",steps=2")) == 2
    assert "past the limit of 1" in failure(proof_under(",steps=1"))


def test_long_wins_are_proved_without_a_cycle():
    for position, value in vectors("plies"):
        if value in ("win:9", "win:11", "win:13"):
            assert check(ENGINE.prove(position, position.turn)) > 1


def test_a_missing_line_is_refused(draw):
    *kept, (lost, _) = draw.answers.items()
    assert f"fails at {lost}: no line" in failure(draw, answers=dict(kept))


def test_an_illegal_move_is_refused(draw):
    message = failure(draw, answers=draw.answers | {str(DRAWN): Move("FC")})
    assert f"fails at {DRAWN}: its move is illegal: FC: step 1" in message


def test_a_losing_move_is_refused(draw):
    move, after = next(pair for pair in DRAWN.successors() if pair[1].can_capture())
    message = failure(draw, answers=draw.answers | {str(DRAWN): move})
    assert f"fails at {after}: Cylinder captures" in message


def test_a_cycle_claimed_as_a_win_is_refused(draw):
    assert "play can return here for ever" in failure(draw, claim=Claim.WIN)


@pytest.mark.parametrize("text", ["DG/1/AD,ED,HD/-", "EE/1/ED/-"])
def test_a_player_who_has_lost_has_no_proof(draw, text):
    assert "Cylinder wins" in failure(draw, position=Position.parse(text), answers={})


@pytest.mark.parametrize("name", ["proof.txt", "proof.gz"])
def test_the_commands_agree_and_a_cut_off_file_is_refused(tmp_path, name):
    file = tmp_path / name
    assert run("prove", DRAWN, "--player", 1, "-o", file).returncode == 0
    expected = {"rules": "2025-01", "position": str(DRAWN), "player": 1, "claim": "no-loss"}
    assert run_json("verify", file)[0].items() >= (expected | {"valid": True}).items()
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    done = run("verify", file, "--json")
    assert (done.returncode, json.loads(done.stdout)["valid"]) == (1, False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_proof_saved_by_an_editor_reads_the_same(tmp_path, draw, encoding):
    write(draw, tmp_path / "a.gz")
    text = gzip.decompress((tmp_path / "a.gz").read_bytes()).decode()
    (tmp_path / "b").write_bytes(text.replace("\n", " \r\n\r\n").encode(encoding))
    assert read(tmp_path / "b") == draw


HEADER = "konigsberg-proof 1\nrules 2025-01\nposition DG/1/-/-\nplayer 1\nclaim win\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the end of the file"),
        (HEADER.replace("proof 1", "proof 2"), "line 1: konigsberg-proof should be 1"),
        (HEADER.replace("win", "draw"), "line 5: claim should be no-loss or win"),
        (HEADER + "DG/1/-/- DE\nDG/1/-/- DA\n", "line 7: DG/1/-/- has two answers"),
        (HEADER + "x" * 10**6, "line 6: the limit"),
    ],
    ids=["empty", "version", "claim", "twice", "long"],
)
def test_a_malformed_file_names_its_line(tmp_path, text, cause):
    (tmp_path / "proof").write_text(text)
    with pytest.raises(ProofError, match=cause):
        read(tmp_path / "proof")


def test_verify_loads_nothing_of_the_engine():
    code = "import sys, konigsberg.cli.verify; print([m for m in sys.modules if '.engine' in m])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"

from pathlib import Path
from typing import Annotated

from konigsberg import KonigsbergError, proofs
from konigsberg.cli.common import JsonOption, print_json
from konigsberg.cli.declare import Argument


def command(
    file: Annotated[Path, Argument(help="A proof, as `prove` writes it.")],
    as_json: JsonOption = False,
) -> None:
    """Check a proof with the plain rules alone, trusting nothing of the engine."""
    fields: dict[str, object] = dict.fromkeys(("rules", "position", "player", "claim"))
    try:
        proof = proofs.read(file)
        start = proof.position
        fields |= {"rules": str(start.rules), "position": str(start)}
        fields |= {"player": proof.player, "claim": proof.claim}
        checked = proofs.check(proof)
    except KonigsbergError as error:
        if as_json:
            print_json(fields | {"valid": False, "message": str(error)})
        raise
    if as_json:
        print_json(fields | {"valid": True, "lines": len(proof.answers)})
    else:
        side = start.rules.lineup.label(proof.player)
        claim = (
            ("win" if " and " in side else "wins")
            if proof.claim is proofs.Claim.WIN
            else "cannot lose"
        )
        size = f"lines: {len(proof.answers):,}; positions checked: {checked:,}"
        print(f"valid: {side} {claim} from {start} under {start.rules} ({size})")

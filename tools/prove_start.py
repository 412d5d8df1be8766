"""Prove the result of the start, and check the proofs with `konigsberg verify`."""

import argparse
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def konigsberg(*arguments: object) -> dict[str, object]:
    command = [sys.executable, "-m", "konigsberg", *map(str, arguments), "--json"]
    done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        sys.exit(done.returncode)
    return json.loads(done.stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rules", default="2025-01")
    parser.add_argument("--most-lines", type=int, help="fail if the proofs together are longer")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    value = konigsberg("solve", "--no-book", "--rules", options.rules)["value"]

    def prove(player: int) -> int:
        file = options.folder / f"{options.rules}-player-{player}.txt.gz"
        konigsberg("prove", "--rules", options.rules, "--player", player, "-o", file)
        verdict = konigsberg("verify", file)
        print(f"{file}: {verdict['claim']} holds for player {player}: {verdict['lines']:,} lines")
        return verdict["lines"]

    with ThreadPoolExecutor() as side_by_side:
        lines = sum(side_by_side.map(prove, {"win": [1], "draw": [1, 2], "loss": [2]}[value]))
    print(f"Under {options.rules} the start is a {value} for Cube: {lines:,} lines, all checked.")
    if options.most_lines and lines > options.most_lines:
        sys.exit(f"That is more than {options.most_lines:,} lines.")


if __name__ == "__main__":
    main()

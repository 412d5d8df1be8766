"""Run `konigsberg match` between ugi_bot.py and a level, and read the results."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

bot = shlex.quote(str(Path(__file__).with_name("ugi_bot.py")))
match = [sys.executable, "-m", "konigsberg", "match", bot, "perfect", "--games", "2", "--json"]
output = subprocess.run([*match, "--seed", "1"], stdout=subprocess.PIPE, check=True).stdout

*games, total = map(json.loads, output.splitlines())
for game in games:
    print(*game["moves"], game["result"], game["forfeit"] or game["reason"])
low, high = total["interval"]
print(f"The bot scores {total['score']:.0%}, most likely between {low:.0%} and {high:.0%}")

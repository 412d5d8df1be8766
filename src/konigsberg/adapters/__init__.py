"""Ways in for other tools: UGI and matches, OpenSpiel, PettingZoo, and grading."""

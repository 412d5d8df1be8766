"""Ways in for other tools: UGI, OpenSpiel, PettingZoo, Gymnasium, and many games at once."""

"""The measures by which rule sets are judged, and what one gains and costs against another."""

from typing import NamedTuple

from konigsberg.lab import measures
from konigsberg.lab.statistics import Estimate, difference, rating_span
from konigsberg.lab.study import Study

SEVERAL = 5  # Good first moves.
SAMPLED_MEASURES = ("draws", "ladder")


class FirstMoves(NamedTuple):
    """`good` ones keep the start's value. `unknown` ones were not solved, and may be good too."""

    good: int
    unknown: int
    total: int


class Scorecard(NamedTuple):
    """`value` and `first_moves` are exact, and the rest is sampled. None is not known."""

    rules: str
    value: str | None
    first_moves: FirstMoves | None = None
    draws: Estimate | None = None
    ladder: Estimate | None = None
    length: Estimate | None = None

    @classmethod
    def of(cls, study: Study, rules: str) -> "Scorecard":
        value, values = study.value(rules), study.first_move_values(rules)
        moves = None if value == "loss" else FirstMoves(values.count(value), 0, len(values))
        return cls(rules, value, moves).with_games_of(study)

    def with_games_of(self, study: Study) -> "Scorecard":
        games = measures.self_play(study, self.rules, study.plan.fallible)
        ladder = rating_span(measures.rung(study, self.rules, *pair) for pair in study.plan.rungs)
        return self._replace(
            draws=measures.draws(games), ladder=ladder, length=measures.length(games)
        )

    @property
    def balanced(self) -> bool:
        return self.value == "draw"

    @property
    def sound(self) -> bool:
        """Whether it is known to pass both exact measures."""
        return self.balanced and self.first_moves is not None and self.first_moves.good >= SEVERAL


class Trade(NamedTuple):
    """The measures on which one rule set is clearly better than another, and clearly worse."""

    gains: tuple[str, ...]
    costs: tuple[str, ...]

    @classmethod
    def between(cls, card: Scorecard, other: Scorecard) -> "Trade":
        return cls(_advantages(card, other), _advantages(other, card))


def _advantages(card: Scorecard, other: Scorecard) -> tuple[str, ...]:
    mine, theirs = card.first_moves, other.first_moves
    both_balanced = card.balanced and other.balanced
    ahead = {
        "balance": card.balanced and other.value in ("win", "loss"),
        "choice": both_balanced and mine and theirs and mine.good > theirs.good + theirs.unknown,
        "draws": _clearly_above(other.draws, card.draws),
        "ladder": _clearly_above(card.ladder, other.ladder),
    }
    return tuple(measure for measure, better in ahead.items() if better)


def _clearly_above(one: Estimate | None, other: Estimate | None) -> bool:
    return one is not None and other is not None and difference(one, other).low > 0


def beats(card: Scorecard, other: Scorecard) -> bool:
    """It is sound, clearly better on a sampled measure, and clearly worse on neither."""
    gains, costs = (set(side) & set(SAMPLED_MEASURES) for side in Trade.between(card, other))
    return card.sound and bool(gains) and not costs

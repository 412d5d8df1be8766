"""A scripted player that knows the course and nothing else. It tests whether the course works.

It never asks the engine, and looks no further than the opponent's reply.
"""

from dataclasses import dataclass
from random import Random

from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.study.course.principles import Prospect


@dataclass(frozen=True)
class Pupil:
    """It thinks of `walks` moves, short ones more often, and looks at replies to the best few."""

    walks: int = 40
    closer_looks: int = 5

    def choose(self, position: Position, rng: Random) -> Move:
        if captures := position.captures():
            return captures[0]
        moves = sorted(position.legal_moves(), key=lambda move: rng.random() * len(move))
        prospects = [Prospect(position, move) for move in moves[: self.walks]]
        if not position.bridges:
            return min(prospects, key=lambda each: (not each.opens_well(), len(each.move))).move
        prospects.sort(key=_at_a_glance, reverse=True)
        return max(prospects[: self.closer_looks], key=_after_the_replies).move


def _is_sound(prospect: Prospect) -> tuple[bool, ...]:
    """What comes before all else: win at once, stay out of reach, and do not shut yourself in."""
    is_a_prison = prospect.is_a_fortress() and not prospect.has_as_much_room()
    has_won = prospect.after.outcome is not None
    return has_won, prospect.is_safe, prospect.keeps_an_exit() and not is_a_prison


def _at_a_glance(prospect: Prospect) -> tuple[int, ...]:
    smaller_gains = (
        prospect.threatens_through(),
        prospect.bars_with_iron(),
        prospect.shuts_the_door(),
        prospect.takes_the_last_wood(),
    )
    return *_is_sound(prospect), prospect.is_a_fortress(), prospect.pens_in(), sum(smaller_gains)


def _after_the_replies(prospect: Prospect) -> tuple[int, ...]:
    has_won, is_safe, is_free = _is_sound(prospect)
    shelters = len(prospect.shelters)
    return has_won, is_safe, shelters == 0, is_free, prospect.stands_firm(), -shelters

"""The answers in plain words. Every verdict here is decided by the data."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from konigsberg import Rules
from konigsberg.lab import measures
from konigsberg.lab.cases import plainest
from konigsberg.lab.report.document import Finding
from konigsberg.lab.report.words import Words, code, number, percent
from konigsberg.lab.statistics import Estimate, difference
from konigsberg.lab.study import Study

VALUES = ("draw", "win", "loss")
RARE = 1 / 3  # A draw is called rare when its whole interval lies below this share.


def building(study: Study, say: Words) -> Iterator[Finding]:
    values = {rules: study.value(rules) for rules in study.plan.rules}
    worth = say.clauses(
        say("building.worth", value=say(f"outcome.{value}"), rules=say.codes(group))
        for value in VALUES
        if (group := [rules for rules in values if values[rules] == value])
    )
    verdict = [say(f"building.{answer}")] if (answer := soundness(study)) else []
    yield Finding("exact", say.sentences_of(*verdict, say("building.values", list=worth)))
    if shares := tuple((code(r), keeping(study, r)) for r in values if values[r] != "loss"):
        total, *others = {len(study.first_move_values(rules)) for rules in values}
        text = say("building.shares_of_each") if others else say("building.shares", total=total)
        yield Finding("exact", text, shares)
    readings = [
        (one, other)
        for one, other in combinations(values, 2)
        if replace(Rules.parse(one), early_capture=Rules.parse(other).early_capture)
        == Rules.parse(other)
    ]
    if changed := [min(pair, key=len) for pair in readings if values[pair[0]] != values[pair[1]]]:
        yield Finding("exact", say("building.reading_matters", rules=say.codes(changed)))
    elif readings:
        yield Finding("exact", say("building.reading_is_idle"))


def keeping(study: Study, rules: str) -> str:
    values = study.first_move_values(rules)
    count = values.count(study.value(rules))
    return f"{count} ({count / len(values):.1%})"


def soundness(study: Study) -> str | None:
    """If the subject has free building, compares it to those that differ only in compelling it."""
    free = Rules.parse(study.plan.subject)
    bound = {
        study.value(str(rules))
        for rules in map(Rules.parse, study.plan.rules)
        if rules.compulsory_bridges
        and replace(rules, name=free.name, early_capture=free.early_capture) == free
    }
    if free.compulsory_bridges or not bound:
        return None
    if study.value(study.plan.subject) == "draw":
        return "harmless" if bound == {"draw"} else "mends"
    return "breaks" if "draw" in bound else "neither"


def draws(study: Study, say: Words) -> Iterator[Finding]:
    subject = study.plan.subject
    pooled = {
        r: measures.draws(measures.self_play(study, r, study.plan.fallible))
        for r in study.plan.rules
    }
    if verdicts := list(_trends(subject, pooled, say)):
        text = say.sentences_of(*verdicts, say("draws.pooled", games=pooled[subject].size))
        yield Finding("sampled", text, tuple((code(r), percent(pooled[r])) for r in pooled))
    avoiding, ignoring = (
        {
            say.level(level): measures.draws(measures.self_play(study, subject, [level], avoid))
            for level in study.plan.levels
        }
        for avoid in (True, False)
    )
    rare = [level for level, rate in avoiding.items() if rate.high < RARE]
    verdict = say("draws.rare", levels=say.listed(rare)) if rare else say("draws.never_rare")
    text = say.sentences_of(verdict, say("draws.by_level", rules=code(subject)))
    rates = (
        (level, f"{percent(avoiding[level])} / {percent(ignoring[level])}") for level in avoiding
    )
    yield Finding("sampled", text, tuple(rates))


def _trends(subject: str, rates: dict[str, Estimate], say: Words) -> Iterator[str]:
    trends: dict[str, list[str]] = {"more": [], "fewer": [], "unclear": []}
    for rules, rate in rates.items():
        if plainest(Rules.parse(rules)) != plainest(Rules.parse(subject)):
            gap = difference(rates[subject], rate)
            trends["more" if gap.low > 0 else "fewer" if gap.high < 0 else "unclear"].append(rules)
    for trend, others in trends.items():
        if others:
            yield say(f"draws.{trend}", subject=code(subject), others=say.codes(others))


def supply(study: Study, say: Words) -> Iterator[Finding]:
    rules = study.plan.subject
    wood, values = Rules.parse(rules).wood, study.supply_values(rules)
    drawn = [count for count in values if values[count] == "draw"]
    if study.value(rules) == "draw":
        least = all(values.get(fewer, "draw") != "draw" for fewer in range(wood))
        verdict = "least" if least and wood else "balanced"
    else:
        verdict = "unbalanced" if drawn else "none_balanced"
    nearest = min(drawn, key=lambda count: abs(count - wood), default=None)
    outcomes = say.clauses(
        say("supply.outcome", value=say(f"outcome.{value}"), wood=say.spans(counts))
        for value in VALUES
        if (counts := [count for count in values if values[count] == value])
    )
    text = say.sentences_of(
        say(f"supply.{verdict}", wood=wood, iron=Rules.parse(rules).iron, nearest=nearest),
        say("supply.outcomes", rules=code(rules), list=outcomes),
    )
    yield Finding("exact", text)


def starts(study: Study, say: Words) -> Iterator[Finding]:
    rules = study.plan.subject
    values, placement = study.start_values(rules), study.placement(rules)
    counts, board = Counter(values.values()), Rules.parse(rules).board
    yield Finding(
        "exact",
        say.sentences_of(
            say(f"starts.ends_{values[board.start]}"),
            say(
                "starts.counts",
                rules=code(rules),
                starts=len(values),
                **{key: counts[key] for key in VALUES},
            ),
        ),
    )
    picks = say.listed(placement.best_picks)
    if len(placement.best_picks) == len(placement.by_pick):
        picks = say("starts.every_island", last=board.last)
    sentences = [say(f"starts.placement_{placement.value}", picks=picks)]
    losing = [pick for pick, value in placement.by_pick.items() if value == "loss"]
    if losing and placement.value != "loss":
        sentences.append(say("starts.bad_picks", picks=say.listed(losing)))
    yield Finding("exact", say.sentences_of(*sentences))


def endings(study: Study, say: Words) -> Iterator[Finding]:
    rules = study.plan.subject
    games = measures.self_play(study, rules, study.plan.fallible)
    capture, trapped = (measures.ending(games, reason) for reason in ("capture", "trapped"))
    verdict = "unclear"
    if capture.low > trapped.high or trapped.low > capture.high:
        verdict = "capture" if capture.value > trapped.value else "trapped"
    shares = {"capture": percent(capture), "trapped": percent(trapped)}
    text = say("endings.shares", rules=code(rules), games=len(games), **shares)
    yield Finding("sampled", say.sentences_of(say(f"endings.{verdict}"), text))
    sentences = [
        say("endings.length", length=number(measures.length(games))),
        say("endings.iron", share=percent(measures.reach_iron(games))),
    ]
    if first_iron := measures.first_iron(games):
        sentences.append(say("endings.iron_move", move=number(first_iron)))
    yield Finding("sampled", say.sentences_of(*sentences))


def depth(study: Study, say: Words) -> Iterator[Finding]:
    rules = study.plan.subject
    scores = {pair: measures.rung(study, rules, *pair) for pair in study.plan.rungs}
    listed = tuple((rung_name(say, *pair), percent(score)) for pair, score in scores.items())
    clear = sum(score.low > 0.5 for score in scores.values())
    text = say("depth.ladder", clear=clear, rungs=len(scores), rules=code(rules))
    yield Finding("sampled", text, listed)
    if good := measures.good_share(study, rules):
        safe, only = measures.good_share_of_safe(study, rules), measures.only_moves(study, rules)
        text = say("depth.narrow", good=percent(good), safe=percent(safe), only=percent(only))
        yield Finding("sampled", text)
    legal = measures.branching(study, rules, "legal")
    if later := [
        say("depth.at_move", move=ply, count=number(legal[ply]))
        for ply in (2, 4, 8)
        if ply in legal
    ]:
        first = len(study.first_move_values(rules))
        yield Finding("sampled", say("depth.branching", first=first, list=say.listed(later)))


def rung_name(say: Words, weaker: str, stronger: str) -> str:
    return say("depth.rung", weaker=say.level(weaker), stronger=say.level(stronger))

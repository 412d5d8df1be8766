"""What the report opens with: what the rule set under study gains and costs."""

from collections import defaultdict
from collections.abc import Iterable

from konigsberg import Rules
from konigsberg.lab.report.document import Basis, Comparison, Finding, Table, Verdict
from konigsberg.lab.report.words import NO_VALUE, Words, code, number, percent
from konigsberg.lab.scorecards import SAMPLED_MEASURES, Scorecard, Trade
from konigsberg.lab.study import Study


def verdict(study: Study, say: Words) -> Verdict:
    subject, *others = cards = [Scorecard.of(study, rules) for rules in study.plan.rules]
    alike: dict[Trade, list[Scorecard]] = defaultdict(list)
    for other in others:
        alike[Trade.between(subject, other)].append(other)
    moves = subject.first_moves._asdict() if subject.first_moves else {}
    findings = [
        Finding("exact", say(f"verdict.{subject.value}", rules=code(subject.rules), **moves))
    ]
    if not others:
        text = say("verdict.alone", draws=percent(subject.draws), length=number(subject.length))
        findings.append(Finding("sampled", text))
    notes = [say("verdict.measures")]
    if unofficial := [card.rules for card in cards if Rules.parse(card.rules).unofficial]:
        notes.append(say("verdict.unofficial", rules=say.codes(unofficial)))
    comparisons = [_comparison(subject, group, trade, say) for trade, group in alike.items()]
    table = Table(None, say("verdict.table"), header(say), [row(card, say) for card in cards], True)
    return Verdict(findings, comparisons, say.sentences_of(*notes), table)


def _comparison(card: Scorecard, others: list[Scorecard], trade: Trade, say: Words) -> Comparison:
    if "balance" in trade.gains + trade.costs:
        outcome = "mends" if card.balanced else "breaks"
    elif trade.gains:
        outcome = "trade" if trade.costs else "better"
    else:
        outcome = "worse" if trade.costs else "even"
    title = say(f"verdict.{outcome}", others=say.codes(other.rules for other in others))
    return Comparison(
        title,
        differences(card, others, "gain", trade.gains, say),
        differences(card, others, "cost", trade.costs, say),
    )


def differences(
    card: Scorecard, others: list[Scorecard], side: str, measures: Iterable[str], say: Words
) -> list[Finding]:
    """`side` is `gain` or `cost`."""
    found = []
    for measure in measures:
        theirs = say.listed(dict.fromkeys(_figure(other, measure, say) for other in others))
        basis: Basis = "sampled" if measure in SAMPLED_MEASURES else "exact"
        text = say(f"{side}.{measure}", mine=_figure(card, measure, say), theirs=theirs)
        found.append(Finding(basis, text))
    return found


def _figure(card: Scorecard, measure: str, say: Words) -> str:
    """Without its interval, which the table has."""
    if measure == "balance":
        return say(f"outcome.{card.value}")
    if measure == "choice":
        return _good_moves(card)
    return (percent(card.draws) if measure == "draws" else number(card.ladder)).partition(" ")[0]


def _good_moves(card: Scorecard) -> str:
    if not card.first_moves:
        return NO_VALUE
    good, unknown, _ = card.first_moves
    return f"{good}–{good + unknown}" if unknown else str(good)


def header(say: Words) -> list[str]:
    exact = [say("column.exact", name=say(f"column.{name}")) for name in ("value", "good_moves")]
    sampled = [
        say("column.sampled", name=say(f"column.{n}")) for n in (*SAMPLED_MEASURES, "length")
    ]
    return [say("column.rules"), *exact, *sampled]


def row(card: Scorecard, say: Words) -> list[str]:
    total = f" / {card.first_moves.total}" if card.first_moves else ""
    exact = [say(f"value.{card.value}"), _good_moves(card) + total]
    return [code(card.rules), *exact, percent(card.draws), number(card.ladder), number(card.length)]

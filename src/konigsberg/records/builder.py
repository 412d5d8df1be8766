"""From a syntax tree to a record: every move is played, and the result is held to the moves."""

from konigsberg import KonigsbergError, Outcome, Position, Reason, Rules
from konigsberg.records.format import DRAW, RESULTS, THREE_RESULTS, reason_named
from konigsberg.records.parser import GameTree, MoveNode
from konigsberg.records.problems import Notices, fault, refusal
from konigsberg.records.record import (
    DECLARED_REASONS,
    Ply,
    Record,
    checked_ending,
    ending_of,
    ending_parts,
)
from konigsberg.records.tokens import Token
from konigsberg.records.trail import Trail


def build(tree: GameTree, rules: Rules, notices: Notices) -> Record:
    """`rules` serves a game that names none."""
    trail = Trail(start_of(tree.tags, rules))
    if "Position" in tree.tags and tree.moves and tree.moves[0].number is not None:
        trail.first_number = tree.moves[0].number
    misnumbered = False

    def ply_of(node: MoveNode) -> Ply:
        nonlocal misnumbered
        # Some people number every move, and not every pass.
        due, counted = trail.number(trail.length), trail.first_number + trail.length
        move = trail.play(node.move.text, node.move.line)
        if node.number not in (None, due, counted) and not misnumbered:
            misnumbered = True
            notices.add("misnumbered", node.move.line, move=move, number=node.number, due=due)
        ply = Ply(move, node.mark, " ".join(node.comments), " ".join(node.intro))
        for nodes in node.variations:
            trail.enter_variation()
            ply.variations.append([ply_of(each) for each in nodes])
            trail.leave_variation()
        return ply

    plies = [ply_of(node) for node in tree.moves]
    trail.end_line()
    if tree.fault:
        raise tree.fault
    if not (plies or tree.results or "Position" in tree.tags):
        notices.add("no-moves", next((tag.line for tag in tree.tags.values()), None))
    tags = {name: tag.text for name, tag in tree.tags.items()}
    declared = _declared_ending(tree, trail, notices)
    return Record(trail.start, plies, tags, " ".join(tree.comments), declared)


def start_of(tags: dict[str, Token], assumed: Rules) -> Position:
    tag = tags.get("Rules")
    try:
        rules = Rules.parse(tag.text) if tag and tag.text.replace("?", "").strip() else assumed
        tag = tags.get("Position")
        return (
            Position.parse(tag.text, rules) if tag and tag.text.strip() else Position(rules=rules)
        )
    except KonigsbergError as error:
        raise refusal(error, tag.line if tag else None) from None


def _result_in(token: Token, position: Position) -> str:
    three = len(position.rules.lineup.sides) > 2
    if three and token.text == DRAW:
        return position.outcome_by(Reason.AGREEMENT).result
    if token.text not in (THREE_RESULTS if three else RESULTS):
        raise fault("three-scores" if three else "not-a-result", token.line, text=token.text)
    return token.text


def _declared_ending(tree: GameTree, trail: Trail, notices: Notices) -> Outcome | None:
    outcome, position = trail.outcome, trail.position
    termination = tree.tags.get("Termination")
    result, line = "*", termination.line if termination else None
    for token in tree.results:
        if (text := _result_in(token, position)) != "*":
            if result not in ("*", text):
                raise fault("two-results", token.line, one=result, other=text)
            result, line = text, token.line
    reason = reason_named(termination.text) if termination else None
    if outcome:
        agrees = result in ("*", outcome.result)
        if agrees and reason in (None, outcome.reason):
            return None
        raise fault(
            "contradicted", line, claim=reason if agrees else result, **ending_parts(outcome)
        )
    reason = reason or next((Reason(each.name) for each in tree.results if each.name), None)
    if reason and reason not in DECLARED_REASONS:
        raise fault("goes-on", line, reason=reason)
    if result == "*":
        if reason and reason is not Reason.AGREEMENT:
            raise fault("no-winner", line, reason=reason)
        return position.outcome_by(reason) if reason else None
    usual = Reason.AGREEMENT if "/" in result else Reason.RESIGNATION
    declared = checked_ending(ending_of(result, reason or usual, position.rules), position, line)
    if not reason:
        notices.add("ending-assumed", line, **ending_parts(declared))
    return declared

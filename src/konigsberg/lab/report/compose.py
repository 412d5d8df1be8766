"""Puts the report together."""

from konigsberg import Rules
from konigsberg.lab.report import examples, people, variants
from konigsberg.lab.report.document import Document, Section, Table
from konigsberg.lab.report.questions import Questions
from konigsberg.lab.report.verdict import verdict
from konigsberg.lab.report.words import NO_VALUE, Words, code
from konigsberg.lab.study import QUICK, Study
from konigsberg.lab.variants.answers import kept


def compose(study: Study, say: Words) -> Document:
    plan = study.plan
    introduction = [say("examples.method", rules=code(plan.subject))]
    boards = list(examples.figures(study, say))
    games = Section("examples", say("examples.title"), [], introduction, boards, [])
    sizes = {"games": f"{len(study.games):,}", "lines": plan.lines * len(plan.rules)}
    paragraphs = [
        say("method.exact", version=code(study.version)),
        say("method.sampled", seed=plan.seed, **sizes),
        say("method.intervals"),
        say("method.command", command=code(command(study))),
    ]
    header = [say(f"column.{name}") for name in ("rules", "must_build", "capture", "wood", "irons")]
    rows = [_describe(Rules.parse(rules), say) for rules in plan.rules]
    rule_sets = Table(None, say("method.table"), header, rows)
    method = Section("method", say("method.title"), [], paragraphs, [], [rule_sets])
    subject, *others = plan.rules
    opening = say("page.alone", subject=code(subject))
    if others:
        opening = say("page.compared", subject=code(subject), others=say.codes(others))
    questions = Questions(study, say).sections()
    if study.reviews:
        questions.insert(0, people.section(study, say))
    chapters = [variants.chapter(kept(), say)] if variants.belongs_in(study) else []
    return Document(verdict(study, say), opening, questions, chapters, [games, method])


def _describe(rules: Rules, say: Words) -> list[str]:
    duty = {0: "never", len(rules.board.slots): "slots"}.get(rules.compulsory_bridges, "wood")
    capture = say("method.allowed" if rules.early_capture else "method.forbidden")
    early = NO_VALUE if duty == "never" else capture
    return [code(str(rules)), say(f"method.build_{duty}"), early, str(rules.wood), str(rules.iron)]


def command(study: Study) -> str:
    """The command that makes this study again."""
    plan = study.plan
    words = ["konigsberg lab report -o DIR", *(f"--rules {rules}" for rules in plan.rules)]
    if plan.survey_all:
        words.append("--full")
    if len(plan.supplies) <= len(plan.board.slots):
        words.append(f"--wood {','.join(map(str, plan.supplies))}")
    if study.reviews:
        words.append("--records FILE")
    if plan.levels != QUICK.levels:
        words.append(f"--levels {','.join(plan.levels)}")
    return " ".join([*words, f"--games {plan.games} --lines {plan.lines} --seed {plan.seed}"])

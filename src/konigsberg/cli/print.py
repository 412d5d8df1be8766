from pathlib import Path
from typing import Annotated

from konigsberg.cli.common import DEFAULT_RULES, RulesOption
from konigsberg.cli.declare import Option, UsageError
from konigsberg.files import replace_file


def command(
    output: Annotated[Path, Option("--output", "-o", help="A .pdf file.")],
    rules: RulesOption = DEFAULT_RULES,
    paper: Annotated[str, Option(help="a4 or letter.")] = "a4",
    lang: Annotated[str, Option(help="en, zh-Hant or zh-Hans.")] = "en",
    font: Annotated[
        Path | None, Option(help="A font file. Default: for Chinese, one that is installed.")
    ] = None,
) -> None:
    """Write a black-and-white set to print: the board, bridges, pawns and rules."""
    from konigsberg.diagrams.printing import printable_set  # Slow to load, and help lists us.

    if output.suffix.lower() != ".pdf":
        raise UsageError("--output: the name must end in .pdf")
    replace_file(output, printable_set(rules, paper=paper, language=lang, font=font))

"""The report's folder: the page, and beside it the data that the page also carries."""

import csv
import io
import json
import zipfile
from pathlib import Path
from typing import Any

from konigsberg.files import replace_file
from konigsberg.lab import measures
from konigsberg.lab.report import examples, page
from konigsberg.lab.report.compose import compose
from konigsberg.lab.report.variants import belongs_in
from konigsberg.lab.report.words import Words
from konigsberg.lab.study import Study
from konigsberg.lab.variants.answers import kept

_SPREADSHEET_RESULTS = {"1-0": "cube", "0-1": "cylinder"}


def write_report(study: Study, say: Words, folder: Path) -> Path:
    data = data_files(study)
    attachments = {"examples.kgn": data["examples.kgn"], "data.zip": _zipped(data)}
    html = page.render(compose(study, say), say, attachments)
    for name, content in (data | {"report.html": html.encode()}).items():
        replace_file(folder / name, content)
    return folder / "report.html"


def data_files(study: Study) -> dict[str, bytes]:
    estimates = {"estimates": measures.estimates(study)}
    tables = study.tables() | estimates
    tables["games"] = list(map(_with_winner, tables["games"]))
    return {
        "examples.kgn": examples.as_kgn(study).encode(),
        "data.json": json.dumps(study.to_json() | estimates).encode(),
        **({"variants.json": json.dumps(kept().to_json()).encode()} if belongs_in(study) else {}),
        **{f"{name.replace('_', '-')}.csv": _as_csv(rows) for name, rows in tables.items()},
    }


def _zipped(data: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in data.items():
            entry = zipfile.ZipInfo(name)  # With no date, so that equal studies give equal pages.
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _with_winner(game: dict[str, Any]) -> dict[str, Any]:
    """A spreadsheet would take a result such as 1-0 for a date."""
    return dict(
        ("winner", _SPREADSHEET_RESULTS.get(value, "none")) if name == "result" else (name, value)
        for name, value in game.items()
    )


def _as_csv(rows: list[dict[str, Any]]) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()

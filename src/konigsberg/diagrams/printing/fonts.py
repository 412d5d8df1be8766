"""Finding a font with Chinese characters. The PDF carries those it uses, so it prints anywhere."""

import re
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from fontTools.ttLib import TTCollection, TTFont  # type: ignore[import-untyped]

from konigsberg import KonigsbergError

_PACKAGE = "noto_cjk_sans_otc"  # Of the extra `print`.
_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts", "C:/Windows/Fonts"),
)
# How the files of the usual Chinese fonts are named, best first.
_NAMES = (
    r"(NotoSans(CJK)?(TC|SC)?|SourceHanSans\w*)-Regular",
    r"msjh\.|msyh\.|STHeiti Light|Hiragino Sans GB|wqy-|Arial Unicode|DroidSansFallback",
    r"CJK|SourceHan|Songti|simsun|simhei|mingliu|uming|ukai",
)
_SCRIPTS = {"zh-Hant": "TC", "zh-Hans": "SC"}


def find_font(text: str, language: str, given: Path | None) -> tuple[Path, int]:
    """A file, and the number of a face in it that has every character of the text."""
    for path in [given] if given else _candidates():
        if (face := _best_face(path, text, _SCRIPTS.get(language, ""))) is not None:
            return path, face
    if given:
        sentence = f"{given} is not a TrueType or OpenType font with every character of {language}"
    else:
        sentence = (
            "no Chinese font was found. Name one with --font, "
            "or in the project's folder run: pip install '.[print]'"
        )
    raise KonigsbergError(sentence, cause="font")


def _candidates() -> Iterator[Path]:
    package = find_spec(_PACKAGE)
    installed = package.submodule_search_locations if package else None
    folders = [*(installed or ()), *_FOLDERS]
    paths = [
        path for each in folders for path in Path(each).expanduser().rglob("*.[otOT][tT][fcFC]")
    ]
    for names in _NAMES:
        yield from (path for path in paths if re.search(names, path.name, re.IGNORECASE))


def _best_face(path: Path, text: str, script: str) -> int | None:
    with path.open("rb") as file:
        try:
            collection = file.peek(4).startswith(b"ttcf")
            faces = TTCollection(file, lazy=True).fonts if collection else [TTFont(file, lazy=True)]
            # A collection has a face for each region, with its own forms of the characters.
            regional = [script in face["name"].getBestFullName().split() for face in faces]
            for number in sorted(range(len(faces)), key=lambda number: not regional[number]):
                if set(map(ord, text)) <= faces[number].getBestCmap().keys():
                    return number
        except Exception:  # fontTools refuses a damaged file in many ways.
            return None
    return None

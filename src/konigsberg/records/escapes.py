r"""How any text at all fits in a tag or a comment: `\uXXXX` stands for a character."""

import re

# Controls, line separators and lone surrogates, which an editor or UTF-8 would not keep.
_UNSAFE = r"\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff"
_CODE = r"u[0-9a-fA-F]{4}"
_UNSAFE_IN_TAG = re.compile(rf"[{_UNSAFE}\n]")
_UNSAFE_IN_COMMENT = re.compile(rf"[{_UNSAFE}{{}}｛｝]|\\(?={_CODE})|\A\s|\s\Z")
_TAG_ESCAPE = re.compile(rf'\\({_CODE}|["\\])')
_COMMENT_ESCAPE = re.compile(rf"\\({_CODE})")


def escape_tag(value: str) -> str:
    return _UNSAFE_IN_TAG.sub(_as_code, value.replace("\\", "\\\\").replace('"', '\\"'))


def unescape_tag(text: str) -> str:
    return _TAG_ESCAPE.sub(_as_character, text)


def escape_comment(comment: str) -> str:
    return _UNSAFE_IN_COMMENT.sub(_as_code, comment)


def unescape_comment(text: str) -> str:
    return _COMMENT_ESCAPE.sub(_as_character, text.strip())


def _as_code(match: re.Match[str]) -> str:
    return f"\\u{ord(match[0]):04x}"


def _as_character(match: re.Match[str]) -> str:
    return chr(int(match[1][1:], 16)) if len(match[1]) > 1 else match[1]

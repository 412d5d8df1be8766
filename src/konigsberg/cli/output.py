"""Standard output and error, made safe for any text that a user or a file may supply."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TextIO, cast

if TYPE_CHECKING:
    from rich.console import Console

# JSON's notation, so that a line of JSON keeps its meaning.
_CONTROLS = {
    code: f"\\u{code:04x}" for code in (*range(0x20), *range(0x7F, 0xA0)) if chr(code) not in "\t\n"
}


def defused(text: str) -> str:
    """The text with its control characters spelt out, so that it cannot command a terminal."""
    return text.translate(_CONTROLS)


class _DefusingStream:
    def __init__(self, stream: TextIO, name: str) -> None:
        self.direct, self._name = stream, name

    def write(self, text: str) -> int:
        with self._faults_named():
            self.direct.write(defused(text))
        return len(text)

    def flush(self) -> None:
        with self._faults_named():
            self.direct.flush()

    def writelines(self, lines: list[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.direct, name)

    @contextmanager
    def _faults_named(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # What is still buffered would fail again as the program ends.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.direct.fileno())
            raise OSError(error.errno, error.strerror, self._name) from None


def speak_utf8() -> None:
    """Pipes carry UTF-8 on every system, and no character can stop the output."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def defuse_streams() -> None:
    """From now on, all that is printed or logged is defused."""
    if sys.stdout:
        sys.stdout = cast(TextIO, _DefusingStream(sys.stdout, "standard output"))
    if sys.stderr:
        sys.stderr = cast(TextIO, _DefusingStream(sys.stderr, "standard error"))


def styled_console(*, stderr: bool = False, **settings: Any) -> "Console":
    """A console that may colour and redraw. Pass any user's text for it through `defused`."""
    from rich.console import Console

    stream = sys.stderr if stderr else sys.stdout
    return Console(file=getattr(stream, "direct", stream), **settings)

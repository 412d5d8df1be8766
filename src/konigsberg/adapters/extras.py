"""What a user reads when an optional package is missing."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"this adapter needs the extra {extra!r}, and {error.name} is not installed. "
            f"In the project's folder, run: pip install '.[{extra}]'",
            name=error.name,
        ) from None

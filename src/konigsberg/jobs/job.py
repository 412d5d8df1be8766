"""A job: one call that knows nothing of where it runs."""

import hashlib
import json
from collections.abc import Callable
from typing import Any, Generic, ParamSpec, TypeVar

Result = TypeVar("Result")
_Arguments = ParamSpec("_Arguments")


class JobsError(Exception):
    """The jobs could not be run. The message is for people."""


class Job(Generic[Result]):
    """`Job(function, *arguments)`.

    The function stands at the top level of a module. Its arguments and its result are JSON data,
    and the result depends on the arguments alone.
    """

    def __init__(
        self,
        function: Callable[_Arguments, Result],
        *arguments: _Arguments.args,
        **options: _Arguments.kwargs,
    ) -> None:
        if "<" in function.__qualname__:
            raise TypeError(f"{function.__qualname__} is not at the top level of a module")
        json.dumps([arguments, options])  # Other objects need not show all that they hold.
        self._function: Callable[..., Any] = function
        self._arguments, self._options = arguments, dict(sorted(options.items()))

    def key(self, version: str) -> str:
        """Names the result of this call, with these arguments, under this version of the code."""
        name = self._function.__module__, self._function.__qualname__
        identity = ascii((version, name, self._arguments, self._options))
        return hashlib.sha256(identity.encode()).hexdigest()

    def __call__(self) -> Any:
        return self._function(*self._arguments, **self._options)

    def __repr__(self) -> str:
        options = (f"{name}={value!r}" for name, value in self._options.items())
        return f"{self._function.__name__}({', '.join((*map(repr, self._arguments), *options))})"


def perform(job: Job[Any], version: Callable[[], str], expected: str) -> str:
    """What a worker does. The answer is JSON text, so that it reads the same fresh or saved."""
    if (found := version()) != expected:
        raise JobsError(
            f"a worker has version {found} of the code and this program has {expected}: "
            "install the same version everywhere, and restart the workers"
        )
    return json.dumps(job())

"""Jobs for the tests, in a module that workers can import."""

import os
import time
from pathlib import Path


def version():
    return os.environ.get("WORK_VERSION", "1")


def other_version():
    return "2"


def square(number, log=None):
    if log:
        with Path(log).open("a") as file:
            file.write(f"{number}\n")
    return number * number


def echo(value):
    return value


def held(number, folder):
    """Says which process took it, and then waits for the file `go`."""
    Path(folder, f"{number}.{os.getpid()}.began").touch()
    while not Path(folder, "go").exists():
        time.sleep(0.02)
    return number * number


def fail():
    raise ArithmeticError("no good")


def die():
    os._exit(3)


def holders(folder):
    return {int(path.name.split(".")[1]) for path in Path(folder).glob("*.began")}

import pytest

from konigsberg.engine import Engine


@pytest.fixture(scope="session")
def engine():
    return Engine(threads=2, book=False)

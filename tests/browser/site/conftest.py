import pytest

from konigsberg.site import write_folder
from tests.browser.hosts import FileHost
from tests.browser.site.games import FOLDER


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """A plain file host, with the site under a deep path."""
    root = tmp_path_factory.mktemp("host")
    write_folder(root / FOLDER)
    with FileHost(root) as host:
        yield host


@pytest.fixture
def new_page(new_page, host):
    """The pages of these tests need no server of ours."""
    return lambda **options: new_page(**{"url": f"{host.url}/{FOLDER}/"} | options)

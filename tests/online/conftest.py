from contextlib import AsyncExitStack, closing

import pytest

from konigsberg.online.limits import ServerLimits
from konigsberg.online.service import GameService
from konigsberg.online.stores import open_store
from konigsberg.online.upkeep import Upkeep
from tests.online.postgres import shared_cluster
from tests.online.support import TODAY


class Servers:
    """Services on one database. Their time passes, and their chores run, when the test says so."""

    def __init__(self, folder, url):
        self.folder, self.url, self.seconds = folder, url, 0.0
        self.upkeep, self._stack = {}, AsyncExitStack()

    async def start(self, **limits):
        store = self._stack.enter_context(closing(open_store(self.folder, self.url)))
        clocks = (lambda: self.seconds, lambda: TODAY + self.seconds)
        service = GameService(store, ServerLimits(**limits), *clocks)
        self.upkeep[service] = Upkeep(service)
        await self._stack.enter_async_context(self.upkeep[service].listening())
        return service

    async def stop(self):
        self.upkeep.clear()
        await self._stack.aclose()

    async def run_for(self, seconds):
        for _ in range(seconds):
            self.seconds += 1
            for upkeep in self.upkeep.values():
                await upkeep.beat()


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["sqlite", "postgres"])
async def servers(request, tmp_path):
    url = shared_cluster().new_database() if request.param == "postgres" else None
    yield (servers := Servers(tmp_path, url))
    await servers.stop()

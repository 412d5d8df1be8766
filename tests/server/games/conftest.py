from contextlib import contextmanager

import pytest
from fastapi.testclient import TestClient

from konigsberg.server import Settings, create_app
from tests.online.postgres import shared_cluster


@pytest.fixture
def serving(tmp_path, shared_engine):
    @contextmanager
    def serve(visitor="127.0.0.1", **settings):
        place = {} if "database" in settings else {"data": tmp_path}
        app = create_app(Settings(**place | settings), shared_engine)
        with TestClient(app, base_url="http://localhost", client=(visitor, 1)) as client:
            yield client

    return serve


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def client(request, tmp_path_factory, shared_engine):
    if request.param == "sqlite":
        settings = Settings(data=tmp_path_factory.mktemp("games"))
    else:
        settings = Settings(database=shared_cluster().new_database())
    with TestClient(create_app(settings, shared_engine), base_url="http://localhost") as client:
        yield client

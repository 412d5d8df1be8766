import pytest
from fastapi.testclient import TestClient

from konigsberg.engine import Engine
from konigsberg.server import Settings, create_app


@pytest.fixture(scope="session")
def shared_engine():
    return Engine()


@pytest.fixture
def client(tmp_path, shared_engine):
    app = create_app(Settings(data=tmp_path), shared_engine)
    with TestClient(app, base_url="http://localhost") as client:
        yield client

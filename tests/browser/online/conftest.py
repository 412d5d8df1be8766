import httpx2
import pytest

from tests.browser.online.relay import Relay


@pytest.fixture
def http(server):
    with httpx2.Client(base_url=server.url, timeout=60, trust_env=False) as http:
        yield http


@pytest.fixture
def relay(server):
    with Relay(server.port) as relay:
        yield relay

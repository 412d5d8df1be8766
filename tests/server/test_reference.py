import re

from konigsberg.server import create_app
from tests.support import ROOT


def test_the_reference_names_every_route():
    text = (ROOT / "docs/reference/http.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`((?:GET|POST|PUT|PATCH|DELETE) /[^`?]*)", text))
    served = {
        f"{method.upper()} {re.sub('{.*?}', 'ID', path.removeprefix('/api/v1'))}"
        for path, methods in create_app().openapi()["paths"].items()
        for method in methods
    }
    assert served <= {re.sub(r"(?<=/)[A-Z]+", "ID", route) for route in named}

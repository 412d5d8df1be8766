"""The system's Firefox and WebKit, which Playwright cannot drive, by WebDriver's commands.

Debian has no geckodriver, so Firefox is spoken to in its own protocol, Marionette.
"""

import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx2

from tests.support import wait_until

_FIREFOX_SETTINGS = {
    # With nowhere to go but loopback, Firefox cannot call home.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtabpage.enabled": False,
    "fission.autostart": False,
    "marionette.port": 0,
}


class _Driver:
    def wait_for(self, expression):
        return wait_until(lambda: self.evaluate(expression), 90)

    def click(self, expression):
        """A real press of the mouse on the element that the expression gives."""
        self.wait_for(f"Boolean({expression})")
        self.evaluate(f"{expression}.scrollIntoView({{block: 'center'}})")
        box = self.evaluate(f"{expression}.getBoundingClientRect().toJSON()")
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            *({"type": name, "button": 0} for name in ("pointerDown", "pointerUp")),
        ]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self.act({"actions": [mouse | {"actions": steps}]})


class _Firefox(_Driver):
    def __init__(self, stream):
        self._stream = stream
        self._read()
        self._send("NewSession", {})

    def goto(self, url):
        self._send("Navigate", {"url": url})

    def evaluate(self, expression):
        return self._send("ExecuteScript", {"script": f"return {expression}", "args": []})["value"]

    def act(self, actions):
        self._send("PerformActions", actions)
        # Firefox 102 would count the next click as a double one, wherever it fell.
        self._send("ReleaseActions", {})

    def _send(self, name, parameters):
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        *_, error, result = self._read()
        assert not error, error
        return result

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))


class _WebKit(_Driver):
    def __init__(self, client):
        self._client, self._session = client, ""
        self._session = "/" + self._send("", {"capabilities": {}})["sessionId"]

    def goto(self, url):
        self._send("/url", {"url": url})

    def evaluate(self, expression):
        return self._send("/execute/sync", {"script": f"return {expression}", "args": []})

    def act(self, actions):
        self._send("/actions", actions)

    def _send(self, path, body):
        response = self._client.post(f"/session{self._session}{path}", json=body)
        assert response.is_success, response.text
        return response.json()["value"]


@contextmanager
def _running(command, folder, **settings):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    env = os.environ | {"HOME": str(folder), "TMPDIR": str(folder)} | settings
    with subprocess.Popen(command, env=env, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _connect(port):
    with suppress(ConnectionError):
        return socket.create_connection(("127.0.0.1", port), timeout=120)


@contextmanager
def firefox(program, folder):
    lines = (f'user_pref("{key}", {json.dumps(v)});' for key, v in _FIREFOX_SETTINGS.items())
    (folder / "user.js").write_text("\n".join(lines))
    announced = folder / "MarionetteActivePort"
    with _running([program, "--headless", "--marionette", "--profile", folder], folder):
        port = int(wait_until(lambda: announced.exists() and announced.read_text()))
        with wait_until(lambda: _connect(port)) as link, link.makefile("rwb") as stream:
            yield _Firefox(stream)


@contextmanager
def webkit(program, folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", program, f"--port={port}"]
    with _running(command, folder, WEBKIT_DISABLE_COMPOSITING_MODE="1"):
        wait_until(lambda: _connect(port)).close()
        address = f"http://127.0.0.1:{port}"
        with httpx2.Client(base_url=address, trust_env=False, timeout=120) as client:
            yield _WebKit(client)

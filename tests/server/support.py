"""A real `konigsberg serve` process."""

import os
import re
import subprocess
from pathlib import Path

from tests.support import COMMAND, wait_until


class Server:
    """Keeps its data and its output in the folder. It starts again on the same port."""

    def __init__(self, folder, *arguments, env=None, browser=False):
        self.data = Path(folder) / "data"
        self.port = 0
        self._log = Path(folder) / "server.log"
        self._arguments = [*map(str, arguments), *([] if browser else ["--no-browser"])]
        self._env = os.environ | (env or {})

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def output(self):
        return self._log.read_text(encoding="utf-8")

    def start(self):
        options = ["--port", str(self.port)]
        if "--database" not in self._arguments:
            options += ["--data", str(self.data)]
        with self._log.open("ab") as log:
            earlier = len(self.output())
            self.process = subprocess.Popen(
                [COMMAND, "serve", *options, *self._arguments],
                stdout=log,
                stderr=log,
                env=self._env,
            )

        def announced():
            assert self.process.poll() is None, self.output()
            return re.search(r"http://\S+:(\d+)/", self.output()[earlier:])

        self.port = int(wait_until(announced)[1])
        return self

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.output(), self.output()

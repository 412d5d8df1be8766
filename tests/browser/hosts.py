"""A plain file host, as a blog or GitHub Pages is."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class FileHost:
    """Serves a folder on loopback, and notes the path of each request."""

    def __init__(self, folder, headers=None):
        self.folder, self.headers, self.requests = folder, headers or {}, []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def publish(self, name, page):
        """Add a page, and give its address."""
        (self.folder / name).write_text(page, encoding="utf-8")
        return f"{self.url}/{name}"

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments, directory=host.folder)

    def send_head(self):
        self._host.requests.append(self.path)
        # Its dates are in whole seconds, so it would miss a file that a test has just changed.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def end_headers(self):
        for name, value in self._host.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, *_):
        pass

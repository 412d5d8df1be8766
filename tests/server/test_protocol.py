import socket

from tests.server.support import Server


def test_endless_headers_are_refused_and_a_large_body_is_not(tmp_path):
    with Server(tmp_path) as server:

        def status(request):
            with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
                connection.sendall(request)
                return connection.recv(12)[-3:]

        assert status(b"GET / HTTP/1.1\r\nHost: localhost\r\nX: " + b"x" * 66_000) == b"400"
        body = b"1. DE GF {" + b"x" * 90_000 + b"}"
        head = (
            f"POST /api/v1/records/read HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
        )
        assert status(head.encode() + b"\r\n\r\n" + body) == b"200"

import http.client
import json
import select
import threading
from typing import Any
from urllib.parse import urlsplit

Json = dict[str, Any]

_MAX_BODY_BYTES = 4 * 2**20


class ErrandryError(Exception):
    """The server refused a request, or could not be reached or started."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Transport:
    """Keeps one connection open for each thread that uses it."""

    def __init__(self, url: str, token: str, timeout: float) -> None:
        self._url = urlsplit(url)
        if self._url.scheme not in ("http", "https"):
            raise ErrandryError("bad_url", f"{url!r} is not an http or https address.")
        self._headers = {"authorization": f"Bearer {token}", "content-type": "application/json"}
        self._timeout = timeout
        self._connections: dict[int, http.client.HTTPConnection] = {}

    def request(self, method: str, path: str, body: Json | None = None) -> Any:
        connection = self._connection()
        payload = None if body is None else _encoded(body)
        try:
            connection.request(method, self._url.path.rstrip("/") + path, payload, self._headers)
            response = connection.getresponse()
            text = response.read()
            answer: Any = json.loads(text) if text else None
        except (OSError, ValueError, http.client.HTTPException) as error:
            connection.close()
            raise ErrandryError("unreachable", f"{self._url.netloc}: {error}") from error
        if response.status >= 400:
            raise ErrandryError(answer["error"]["code"], answer["error"]["message"])
        return answer

    def close(self) -> None:
        for connection in list(self._connections.values()):
            connection.close()

    def _connection(self) -> http.client.HTTPConnection:
        connection = self._connections.get(threading.get_ident())
        if connection is None:
            is_secure = self._url.scheme == "https"
            kind = http.client.HTTPSConnection if is_secure else http.client.HTTPConnection
            connection = kind(self._url.netloc, timeout=self._timeout)
            self._connections[threading.get_ident()] = connection
        # An idle connection that can be read from has been closed by the server.
        elif connection.sock and _is_readable(connection.sock.fileno()):
            connection.close()
        return connection


def _encoded(body: Json) -> bytes:
    """Refuses what the server would, since it may hang up on a large body before answering."""
    try:
        payload = json.dumps(body, allow_nan=False).encode()
    except (ValueError, RecursionError) as error:
        raise ErrandryError("bad_request", f"The body must be JSON: {error}") from error
    if len(payload) > _MAX_BODY_BYTES:
        message = f"The body is over the limit of {_MAX_BODY_BYTES} bytes."
        raise ErrandryError("body_too_large", message)
    return payload


def _is_readable(descriptor: int) -> bool:
    if not hasattr(select, "poll"):
        return bool(select.select([descriptor], [], [], 0)[0])
    poller = select.poll()
    poller.register(descriptor, select.POLLIN)
    return bool(poller.poll(0))

import http.client
import json
import select
import threading
from typing import Any
from urllib.parse import urlsplit

Json = dict[str, Any]

_MAX_BODY_BYTES = 4 * 2**20
_CONNECT_SECONDS = 10
_RECONNECT_SECONDS = 0.5


class ErrandryError(Exception):
    """The server refused a request, or could not be reached or started."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Busy(ErrandryError):
    """The same request may succeed after a wait."""

    def __init__(self, code: str, message: str, seconds: float) -> None:
        super().__init__(code, message)
        self.seconds = seconds


class Server:
    """One server. It keeps a connection open for each thread that uses it."""

    def __init__(self, url: str, token: str, timeout: float) -> None:
        self.url = url
        self._url = urlsplit(url)
        if self._url.scheme not in ("http", "https"):
            raise ErrandryError("bad_url", f"{url!r} is not an http or https address.")
        self._headers = {"authorization": f"Bearer {token}", "content-type": "application/json"}
        self._timeout = timeout
        self._connections: dict[int, http.client.HTTPConnection] = {}
        self._has_answered = False

    def send(self, method: str, path: str, payload: bytes | None, key: str) -> Any:
        """Sends a request once. With the same `key`, a start or a fork is not made twice."""
        connection = self._connection()
        headers = {**self._headers, "idempotency-key": key}
        try:
            if connection.sock is None:
                connection.connect()
            connection.sock.settimeout(self._timeout)
            connection.request(method, self._url.path.rstrip("/") + path, payload, headers)
            response = connection.getresponse()
            text = response.read()
            answer: Any = json.loads(text) if text else None
            refusal = answer["error"] if response.status >= 400 else None
        except (OSError, ValueError, LookupError, TypeError, http.client.HTTPException) as error:
            has_waited = isinstance(error, TimeoutError) and connection.sock is not None
            connection.close()
            message = f"{self._url.netloc}: {error}"
            # An address that has never answered is more likely mistyped than restarting.
            if self._has_answered and not has_waited:
                raise Busy("unreachable", message, _RECONNECT_SECONDS) from error
            raise ErrandryError("unreachable", message) from error
        self._has_answered = True
        if refusal is None:
            return answer
        wait = response.getheader("retry-after", "")
        if wait.isdigit():
            raise Busy(refusal["code"], refusal["message"], int(wait))
        raise ErrandryError(refusal["code"], refusal["message"])

    def close(self) -> None:
        for connection in list(self._connections.values()):
            connection.close()

    def _connection(self) -> http.client.HTTPConnection:
        connection = self._connections.get(threading.get_ident())
        if connection is None:
            is_secure = self._url.scheme == "https"
            kind = http.client.HTTPSConnection if is_secure else http.client.HTTPConnection
            connection = kind(self._url.netloc, timeout=min(self._timeout, _CONNECT_SECONDS))
            self._connections[threading.get_ident()] = connection
        # An idle connection that can be read from has been closed by the server.
        elif connection.sock and _is_readable(connection.sock.fileno()):
            connection.close()
        return connection


def encoded(body: Json) -> bytes:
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

"""Chooses the server for each request, and sends the request again until it is answered."""

import hashlib
import random
import re
import time
import uuid
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import urlsplit

from ._http import Busy, ErrandryError, Json, Server, encoded

_ATTEMPT = re.compile(r"/v1/attempts/[^/]+|/agent/[^/]+")
_REST_SECONDS = 10


class Transport:
    """Spreads attempts over the servers by variant. Each attempt then stays with its server."""

    def __init__(self, urls: Sequence[str], token: str, timeout: float, patience: float) -> None:
        if not urls:
            raise ErrandryError("bad_url", "Give at least one server's address.")
        self._servers = [Server(url, token, timeout) for url in urls]
        self._patience = patience
        # By the path of each live attempt, and of its agent: the server, and the agent's path.
        self._homes: dict[str, tuple[Server, str]] = {}
        self._resting_until: dict[Server, float] = {}

    def request(self, method: str, path: str, body: Json | None = None) -> Any:
        key = uuid.uuid4().hex
        if body is not None and path.endswith("/call"):
            body = {"callId": key, **body}
        payload = None if body is None else encoded(body)
        attempt = match.group() if (match := _ATTEMPT.match(path)) else ""
        home = self._homes.get(attempt)
        servers = [home[0]] if home else self._ranked(body or {})

        server, answer = self._patiently(servers, lambda it: it.send(method, path, payload, key))
        if isinstance(answer, dict) and "agentUrl" in answer:
            agent = urlsplit(answer["agentUrl"]).path
            self._homes[f"/v1/attempts/{answer['id']}"] = self._homes[agent] = (server, agent)
        elif home and (method == "DELETE" or path.endswith("/grade")):
            self._homes.pop(attempt, None)
            self._homes.pop(home[1], None)
        return answer

    def close(self) -> None:
        for server in self._servers:
            server.close()

    def _ranked(self, body: Json) -> list[Server]:
        """Rendezvous hashing: every client sends a variant to one server, which makes it once."""

        def rank(server: Server) -> tuple[bool, bytes]:
            pairing = ascii((server.url, body.get("task"), body.get("seed")))
            is_resting = self._resting_until.get(server, 0) > time.monotonic()
            return is_resting, hashlib.sha256(pairing.encode()).digest()

        return sorted(self._servers, key=rank)

    def _patiently(
        self, servers: list[Server], send: Callable[[Server], Any]
    ) -> tuple[Server, Any]:
        """Asks each in turn. If none can answer, it waits as long as they say, and asks again."""
        deadline = None
        while True:
            failures = []
            for server in servers:
                try:
                    return server, send(server)
                except ErrandryError as error:
                    if error.code == "unreachable":
                        self._resting_until[server] = time.monotonic() + _REST_SECONDS
                    elif not isinstance(error, Busy):
                        raise
                    failures.append(error)
            waits = [failure.seconds for failure in failures if isinstance(failure, Busy)]
            deadline = deadline or time.monotonic() + self._patience
            if not waits or time.monotonic() + min(waits) > deadline:
                raise failures[0]
            # Spread out, so that those who were refused together do not come back together.
            time.sleep(min(waits) * random.uniform(1, 1.25))

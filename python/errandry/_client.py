import json
import subprocess
from collections.abc import Sequence
from typing import Literal

from ._env import Env
from ._http import ErrandryError, Json
from ._transport import Transport

Interface = Literal["text", "screen", "desktop"]
Prompt = Literal["request", "rules"]


class Client:
    """A connection to `errandry serve`. Threads may share it."""

    def __init__(
        self, url: str | Sequence[str], token: str, *, timeout: float = 600, patience: float = 30
    ) -> None:
        """`url` may be several servers with one token, in a list or with commas between them.

        A request to a server that is busy or restarting is sent again for `patience` seconds.
        """
        urls = [each.strip() for each in url.split(",")] if isinstance(url, str) else list(url)
        self.url = ",".join(urls)
        self.token = token
        self._transport = Transport(urls, token, timeout, patience)
        self._process: subprocess.Popen[str] | None = None

    @classmethod
    def start(cls, *arguments: str, command: Sequence[str] = ("errandry",)) -> "Client":
        """Starts a server, which `close` stops. The arguments are those of `serve`."""
        line = [*command, "serve", "--port", "0", *arguments]
        try:
            process = subprocess.Popen(line, stdout=subprocess.PIPE, text=True)
        except OSError as error:
            raise ErrandryError("not_installed", f"Cannot run {command[0]}: {error}") from error
        assert process.stdout is not None
        with process.stdout:
            greeting = process.stdout.readline()
        if not greeting:
            raise ErrandryError("not_started", f"The server exited with {process.wait()}.")
        address = json.loads(greeting)
        client = cls(address["url"], address["token"])
        client._process = process
        return client

    def tasks(self) -> list[Json]:
        return list(self._transport.request("GET", "/v1/tasks"))

    def env(
        self,
        task: str,
        *,
        interface: Interface = "text",
        prompt: Prompt = "request",
        max_steps: int = 1000,
    ) -> Env:
        options = {"task": task, "interface": interface, "prompt": prompt, "maxSteps": max_steps}
        return Env(self._transport, options)

    def group(
        self,
        task: str,
        seed: int | str,
        n: int,
        *,
        interface: Interface = "text",
        prompt: Prompt = "request",
        max_steps: int = 1000,
    ) -> list[Env]:
        """n attempts on one variant, all reset. If one cannot start, none is left behind."""
        envs = [
            self.env(task, interface=interface, prompt=prompt, max_steps=max_steps)
            for _ in range(n)
        ]
        try:
            for env in envs:
                env.reset(seed=seed)
        except ErrandryError:
            for env in envs:
                env.close()
            raise
        return envs

    def close(self) -> None:
        self._transport.close()
        if self._process is not None:
            self._process.terminate()
            self._process.wait()

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

import atexit
import json
import os
import shlex
import shutil
import subprocess
import threading
from collections.abc import Sequence
from typing import ClassVar, Literal

from ._env import Env
from ._http import ErrandryError, Json
from ._transport import Transport

Interface = Literal["text", "screen", "desktop", "url"]
Prompt = Literal["request", "rules"]


class Client:
    """A connection to `errandry serve`. Threads may share it."""

    _shared: ClassVar["Client | None"] = None
    _shared_by: ClassVar[int] = 0
    _sharing: ClassVar[threading.Lock] = threading.Lock()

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
    def start(cls, *arguments: str, command: Sequence[str] | None = None) -> "Client":
        """Starts a server, which `close` stops. The arguments are those of `serve`."""
        command = command or installed_command()
        line = [*command, "serve", "--port", "0", *arguments]
        try:
            # The server stops when its input ends, as it does even if this program is killed.
            env = {**os.environ, "ERRANDRY_STOP_AT_EOF": "1"}
            pipe = subprocess.PIPE
            process = subprocess.Popen(line, stdin=pipe, stdout=pipe, env=env, text=True)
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
        atexit.register(client.close)
        return client

    @classmethod
    def shared(cls) -> "Client":
        """This process's one client. It joins ERRANDRY_URL if that is set, or starts a server."""
        with cls._sharing:
            if cls._shared is None:
                url, token = os.environ.get("ERRANDRY_URL"), os.environ.get("ERRANDRY_TOKEN")
                if url and not token:
                    raise ErrandryError("unauthorized", "ERRANDRY_URL needs ERRANDRY_TOKEN too.")
                cls._shared = cls(url, token) if url and token else cls.start()
            elif cls._shared_by != os.getpid():
                # A forked process must not use its parent's connections.
                cls._shared = cls(cls._shared.url, cls._shared.token)
            cls._shared_by = os.getpid()
            return cls._shared

    def tasks(self) -> list[Json]:
        return list(self._transport.request("GET", "/v1/tasks"))

    def env(
        self,
        task: str,
        *,
        interface: Interface = "text",
        prompt: Prompt = "request",
        max_steps: int = 1000,
        compact: bool = False,
        text_only: bool = False,
    ) -> Env:
        options = {"task": task, "interface": interface, "prompt": prompt, "maxSteps": max_steps}
        senses = {"compact": compact, "textOnly": text_only}
        return Env(self._transport, options | {name: True for name in senses if senses[name]})

    def group(
        self,
        task: str,
        seed: int | str,
        n: int,
        *,
        interface: Interface = "text",
        prompt: Prompt = "request",
        max_steps: int = 1000,
        compact: bool = False,
        text_only: bool = False,
    ) -> list[Env]:
        """n attempts on one variant, all reset. If one cannot start, none is left behind."""
        envs = [
            self.env(
                task,
                interface=interface,
                prompt=prompt,
                max_steps=max_steps,
                compact=compact,
                text_only=text_only,
            )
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
        atexit.unregister(self.close)
        if Client._shared is self:
            Client._shared = None
        self._transport.close()
        if self._process is not None:
            self._process.terminate()
            self._process.wait()
            assert self._process.stdin is not None
            self._process.stdin.close()

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def installed_command() -> list[str]:
    """The command that runs Errandry: ERRANDRY_COMMAND, or the npm package's."""
    given = shlex.split(os.environ.get("ERRANDRY_COMMAND", ""))
    found = shutil.which("errandry") or shutil.which("errandry", path="node_modules/.bin")
    if given or found:
        return given or [str(found)]
    raise ErrandryError(
        "not_installed",
        "Cannot run errandry: it is neither on PATH nor in ./node_modules. "
        "Install its npm package, or set ERRANDRY_COMMAND to the command that runs it.",
    )

"""The same client for asyncio. Each request waits in a thread, so the loop is never blocked."""

import asyncio
from collections.abc import Sequence

from ._client import Client, Interface, Prompt
from ._env import Env, Step
from ._http import Json


class AsyncEnv:
    def __init__(self, env: Env) -> None:
        self._env = env

    @property
    def instruction(self) -> str:
        return self._env.instruction

    @property
    def tools(self) -> list[Json]:
        return self._env.tools

    async def reset(self, *, seed: int | str | None = None) -> tuple[list[Json], Json]:
        return await asyncio.to_thread(self._env.reset, seed=seed)

    async def step(self, action: Json) -> Step:
        return await asyncio.to_thread(self._env.step, action)

    async def stop(self) -> Step:
        return await asyncio.to_thread(self._env.stop)

    async def fork(self) -> "AsyncEnv":
        return AsyncEnv(await asyncio.to_thread(self._env.fork))

    async def close(self) -> None:
        await asyncio.to_thread(self._env.close)


class AsyncClient:
    def __init__(
        self, url: str | Sequence[str], token: str, *, timeout: float = 600, patience: float = 30
    ) -> None:
        self._client = Client(url, token, timeout=timeout, patience=patience)

    @classmethod
    async def start(cls, *arguments: str, command: Sequence[str] | None = None) -> "AsyncClient":
        started = await asyncio.to_thread(Client.start, *arguments, command=command)
        client = cls(started.url, started.token)
        client._client = started
        return client

    async def tasks(self) -> list[Json]:
        return await asyncio.to_thread(self._client.tasks)

    def env(
        self,
        task: str,
        *,
        interface: Interface = "text",
        prompt: Prompt = "request",
        max_steps: int = 1000,
        compact: bool = False,
        text_only: bool = False,
    ) -> AsyncEnv:
        env = self._client.env(
            task,
            interface=interface,
            prompt=prompt,
            max_steps=max_steps,
            compact=compact,
            text_only=text_only,
        )
        return AsyncEnv(env)

    async def group(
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
    ) -> list[AsyncEnv]:
        envs = await asyncio.to_thread(
            self._client.group,
            task,
            seed,
            n,
            interface=interface,
            prompt=prompt,
            max_steps=max_steps,
            compact=compact,
            text_only=text_only,
        )
        return [AsyncEnv(env) for env in envs]

    async def close(self) -> None:
        await asyncio.to_thread(self._client.close)

    async def __aenter__(self) -> "AsyncClient":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

"""Errands as a verifiers taskset, whose id is `errandry-taskset`. See docs/trainers.md."""

import asyncio
import itertools
import weakref
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

import httpx
import verifiers.v1 as vf
from mcp.types import CallToolResult, Tool
from pydantic import Field
from verifiers.v1.harnesses.null import NullHarness

from ._client import Client, Prompt
from ._env import Env
from ._http import Json
from ._rollout import Rollout, check_scores

__all__ = ["ErrandHarness", "ErrandTaskset"]

# verifiers recognises a hook by the bare class.
if TYPE_CHECKING:
    Trace: TypeAlias = vf.Trace[Any, Any, Any]
else:
    Trace = vf.Trace

_CALL_SECONDS = 600

_rollouts: dict[str, Rollout] = {}


class ErrandTaskConfig(vf.TaskConfig):
    prompt: Prompt = "request"
    max_steps: int = 1000
    compact: bool = False
    text_only: bool = True
    checks: bool = False
    """Record each check's score as a metric."""

    def env(self, task: str) -> Env:
        options = self.model_dump(include={"prompt", "max_steps", "compact", "text_only"})
        return Client.shared().env(task, **options)


class ErrandConfig(vf.TasksetConfig):
    tasks: list[str] = Field(["lodging/any-stay@1"], min_length=1)
    first_seed: int = 1_000
    """The tasks take turns on this seed, then on the next, without end."""
    task: ErrandTaskConfig = ErrandTaskConfig()


class ErrandData(vf.TaskData):
    errand: str
    seed: int


class ErrandState(vf.State):
    """All that the tool server, which is another process, knows of a rollout."""

    agent_url: str = ""
    tools: list[Json] = []
    is_over: bool = False
    failure: str | None = None


class ErrandTask(vf.Task[ErrandData, ErrandState, ErrandTaskConfig]):
    """The rollouts of a group share this object, and so its seed."""

    async def setup(self, trace: Trace, runtime: vf.Runtime) -> None:
        errand, seed = self.data.errand, self.data.seed
        rollout = await asyncio.to_thread(lambda: Rollout(self.config.env(errand), seed))
        _rollouts[trace.id] = rollout
        weakref.finalize(trace, _rollouts.pop, trace.id)
        trace.state.agent_url, trace.state.tools = rollout.env.agent_url, rollout.env.tools

    async def finalize(self, trace: Trace, runtime: vf.Runtime) -> None:
        """verifiers leaves a rollout that raises unscored."""
        result = await asyncio.to_thread(_rollouts[trace.id].result)
        if failure := trace.state.failure or result.get("error"):
            raise RuntimeError(f"The environment failed: {failure}")
        trace.info["errandry"] = result

    @vf.stop
    async def errand_over(self, trace: Trace) -> bool:
        return bool(trace.state.is_over)

    @vf.reward
    async def errandry(self, trace: Trace) -> float:
        return float(trace.info["errandry"]["reward"])

    @vf.metric
    async def checks(self, trace: Trace) -> dict[str, float]:
        return check_scores(trace.info["errandry"]) if self.config.checks else {}


class ErrandToolset(vf.Toolset[vf.SharedToolsetConfig, ErrandState]):
    TOOL_PREFIX = None

    def register(self, mcp: Any) -> None:
        # Each rollout has tools of its own, so none can be registered ahead.
        mcp.list_tools = self._with_state(self.list_tools)
        mcp.call_tool = self._with_state(self.call_tool)

    async def setup(self) -> None:
        client = httpx.AsyncClient(timeout=_CALL_SECONDS)
        self._http = await self._exit_stack.enter_async_context(client)

    async def list_tools(self) -> list[Tool]:
        return [Tool.model_validate(listing) for listing in self.state.tools]

    async def call_tool(self, name: str, arguments: Json, context: object = None) -> CallToolResult:
        try:
            body = {"tool": name, "args": arguments}
            response = await self._http.post(f"{self.state.agent_url}/call", json=body)
            if response.status_code in (400, 413):
                return _refusal(response.json()["error"]["message"])
            reply = response.raise_for_status().json()
        except httpx.HTTPError as error:
            self.state.failure, self.state.is_over = type(error).__name__, True
            return _refusal("The environment failed, through no fault of yours.")
        self.state.is_over = reply.pop("done")
        return CallToolResult.model_validate(reply)


# The bound that verifiers puts on a task's type admits no state but its own.
class ErrandTaskset(vf.Taskset[ErrandTask, ErrandConfig]):  # type: ignore[type-var, unused-ignore]
    INFINITE = True

    @classmethod
    def toolsets(cls, config: ErrandConfig) -> list[vf.Toolset[Any, Any]]:
        return [ErrandToolset(vf.SharedToolsetConfig())]

    def load(self) -> Iterator[ErrandTask]:
        for seed in itertools.count(self.config.first_seed):
            for errand in self.config.tasks:
                env = self.config.task.env(errand)
                env.reset(seed=seed)
                env.close()
                data = {"id": f"{errand}:{seed}", "errand": errand, "seed": seed}
                yield ErrandTask(
                    ErrandData.model_validate({**data, "prompt": env.instruction}), self.config.task
                )


class ErrandHarness(NullHarness):
    """The errand's tools and no others. verifiers' own default would add a shell."""


def _refusal(text: str) -> CallToolResult:
    return CallToolResult.model_validate(
        {"content": [{"type": "text", "text": text}], "isError": True}
    )


if __name__ == "__main__":
    ErrandToolset.run()

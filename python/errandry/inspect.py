"""Errands as an Inspect task. See docs/trainers.md."""

from typing import Any

from anyio.to_thread import run_sync
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser, ContentImage, ContentText
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolDef, ToolError, ToolParams, ToolResult

from ._client import Client, Interface, Prompt
from ._http import Json
from ._rollout import Rollout, check_scores, text_of, variants

__all__ = ["errands"]

# Inspect would cut a result at 16 KB, which one part of a page can pass.
_MAX_OUTPUT_BYTES = 2**20

_rollouts: dict[str, Rollout] = {}


@task
def errands(
    tasks: str | list[str] = "lodging/any-stay@1",
    seeds: int | list[int | str] = 10,
    interface: Interface = "text",
    prompt: Prompt = "request",
    max_steps: int = 1000,
    compact: bool = False,
    text_only: bool = False,
) -> Task:
    """A sample for each task and seed, whose epochs share the seed. `seeds=10` means 0 to 9."""
    options = {"interface": interface, "prompt": prompt, "max_steps": max_steps}
    return Task(
        dataset=[
            Sample(f"{it.task}, seed {it.seed}", id=f"{it.task}:{it.seed}", metadata=it._asdict())
            for it in variants(tasks, range(seeds) if isinstance(seeds, int) else seeds)
        ],
        setup=start_errand({**options, "compact": compact, "text_only": text_only}),
        solver=run_errand(max_steps),
        scorer=reward(),
        cleanup=_end,
    )


@solver
def start_errand(options: Json) -> Solver:
    """Gives the sample its instruction and tools. The model never sees the seed."""

    def start(task: str, seed: str) -> Rollout:
        return Rollout(Client.shared().env(task, **options), seed)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        rollout = await run_sync(start, state.metadata["task"], state.metadata["seed"])
        _rollouts[state.uuid] = rollout
        state.messages = [ChatMessageUser(content=rollout.env.instruction)]
        state.tools = [_tool(rollout, listing) for listing in rollout.env.tools]
        return state

    return solve


@solver
def run_errand(max_turns: int) -> Solver:
    """The server never counts the calls that Inspect refuses, so turns are limited too."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        for _ in range(max_turns):
            state = await generate(state, tool_calls="single")
            if _rollouts[state.uuid].is_over or not state.output.message.tool_calls:
                break
        return state

    return solve


@scorer(metrics=[mean(), stderr()])
def reward() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        await _end(state)
        result: Json = state.store.get("errandry:result")
        if result["reward"] is None:
            return Score.unscored(explanation=result["error"])
        lost = [f"{it['id']}: {it['reason']}" for it in result["checks"] if it["score"] < 1]
        reasons = [*lost, *result["violations"], *filter(None, [result.get("withheld")])]
        return Score(
            value=float(result["reward"]),
            explanation="\n\n".join(reasons) or "Every check is met.",
            metadata={"points": result["points"], **check_scores(result)},
        )

    return score


async def _end(state: TaskState) -> None:
    """The result goes in the log, so `inspect score` needs no server."""
    if rollout := _rollouts.pop(state.uuid, None):
        state.store.set("errandry:result", await run_sync(rollout.result))


def _tool(rollout: Rollout, listing: Json) -> Tool:
    async def execute(**kwargs: Any) -> ToolResult:
        step = await run_sync(rollout.call, listing["name"], kwargs)
        if step.info["is_error"]:
            raise ToolError(text_of(step.observation))
        if all(part["type"] == "text" for part in step.observation):
            return text_of(step.observation)
        return [
            ContentText(text=part["text"])
            if part["type"] == "text"
            else ContentImage(image=f"data:{part['mimeType']};base64,{part['data']}")
            for part in step.observation
        ]

    parameters = ToolParams.model_validate(listing["inputSchema"])
    for name, parameter in parameters.properties.items():
        parameter.description = parameter.description or name
    return ToolDef(
        execute, listing["name"], listing["description"], parameters, max_output=_MAX_OUTPUT_BYTES
    ).as_tool()

"""What the adapters share."""

from collections.abc import Iterable
from typing import Any, TypedDict

from ._client import Prompt
from ._curriculum import Variant
from ._env import Env, Step
from ._http import ErrandryError, Json

Seeds = Iterable[int | str]


class Options(TypedDict, total=False):
    """As `Client.env` takes them."""

    prompt: Prompt
    max_steps: int
    compact: bool


class Rollout:
    """One attempt inside a trainer's loop.

    Trainers show a tool's exception to the model and carry on, which would turn a lost server
    into a low reward. So a failure is kept here, and leaves the rollout with no reward at all.
    """

    def __init__(self, env: Env, seed: int | str | None) -> None:
        env.reset(seed=seed)
        self.env = env
        self.is_over = False
        self._failure: ErrandryError | None = None

    def call(self, tool: str, args: Any) -> Step:
        if self.is_over:
            return _refusal("This attempt is over.")
        try:
            step = self.env.step({"tool": tool, "args": args})
        except ErrandryError as error:
            self._failure = error
            step = _refusal("The environment failed, through no fault of yours.")
        self.is_over = step.terminated or step.truncated
        return step

    def result(self) -> Json:
        """Ends the attempt as it stands. After any failure, `status` is "error"."""
        self.is_over = True
        try:
            if self._failure is None:
                return dict(self.env.stop().info["result"])
        except ErrandryError as error:
            self._failure = error
        return {"status": "error", "error": str(self._failure), "reward": None, "checks": []}


def variants(tasks: str | Iterable[str], seeds: Seeds) -> list[Variant]:
    names = [tasks] if isinstance(tasks, str) else list(tasks)
    if isinstance(seeds, str):
        raise ValueError(f"Give the seeds as a list or a range, not as the text {seeds!r}.")
    found = [Variant(task, str(seed)) for seed in seeds for task in names]
    if not found:
        raise ValueError("Give at least one task and one seed.")
    return found


def check_scores(result: Json) -> dict[str, float]:
    return {f"checks/{check['id']}": float(check["score"]) for check in result["checks"]}


def text_of(observation: list[Json]) -> str:
    return "\n".join(part["text"] for part in observation if part["type"] == "text")


def _refusal(text: str) -> Step:
    return Step([{"type": "text", "text": text}], None, False, True, {"is_error": True})

"""An errand as a Gymnasium environment. See docs/trainers.md."""

import json
import math
from typing import Any

import gymnasium
from typing_extensions import Unpack

from ._client import Client
from ._env import Step
from ._http import ErrandryError, Json
from ._rollout import Options, Rollout, check_scores, text_of

__all__ = ["ErrandEnv"]

Transition = tuple[str, float, bool, bool, Json]


class _AnyText(gymnasium.spaces.Text):
    """Gymnasium's `Text` admits only the characters that it samples from."""

    def __init__(self) -> None:
        super().__init__(max_length=100)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    @property
    def is_np_flattenable(self) -> bool:
        return False


class ErrandEnv(gymnasium.Env[str, str]):
    """Observations are text. An action is the JSON text of `{"tool": NAME, "args": ARGS}`."""

    def __init__(
        self,
        task: str,
        *,
        client: Client | None = None,
        text_only: bool = True,
        **options: Unpack[Options],
    ) -> None:
        self.observation_space = _AnyText()
        self.action_space = _AnyText()
        self._env = (client or Client.shared()).env(task, text_only=text_only, **options)
        self._rollout: Rollout | None = None

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[str, Json]:
        """`seed=7` plays the task's seed 7, and `options={"seed": TEXT}` any other."""
        super().reset(seed=seed)
        chosen = (options or {}).get(
            "seed", self.np_random.bytes(16).hex() if seed is None else seed
        )
        self._rollout = Rollout(self._env, chosen)
        return self._env.instruction, {"seed": str(chosen), "tools": self._env.tools}

    def step(self, action: str | Json) -> Transition:
        try:
            call = json.loads(action) if isinstance(action, str) else action
            tool, args = call["tool"], call.get("args", {})
        except (ValueError, LookupError, TypeError, RecursionError):
            # The server refuses it, names the tools, and counts a step.
            tool, args = str(action)[:100], {}
        return self._transition(self._under_way().call(tool, args))

    def stop(self) -> Transition:
        """Grades the attempt as it stands, as when a model replies without calling a tool."""
        self._under_way()
        return self._transition(Step([], None, False, True, {"is_error": False}))

    def close(self) -> None:
        self._rollout = None
        self._env.close()

    def _under_way(self) -> Rollout:
        if self._rollout is None:
            raise ErrandryError("not_started", "No attempt is under way. Call reset.")
        return self._rollout

    def _transition(self, step: Step) -> Transition:
        reward, info = 0.0, {"is_error": step.info["is_error"], "content": step.observation}
        if step.terminated or step.truncated:
            result, self._rollout = self._under_way().result(), None
            # Gymnasium's reward must be a float, and an error must not pass for a zero.
            reward = math.nan if result["reward"] is None else float(result["reward"])
            info |= {"result": result, **check_scores(result)}
        return text_of(step.observation), reward, step.terminated, step.truncated, info


gymnasium.register("errandry/Errand-v0", entry_point="errandry.gymnasium:ErrandEnv")

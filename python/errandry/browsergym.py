"""Errands as BrowserGym tasks, played under the `url` interface. See docs/trainers.md."""

import json
import re
from collections.abc import Callable
from typing import Any

import gymnasium
from browsergym.core.registration import register_task
from browsergym.core.task import AbstractBrowserTask
from playwright.sync_api import Page

from ._client import Client, Prompt
from ._http import ErrandryError, Json
from ._rollout import Rollout, check_scores, text_of

__all__ = ["ErrandTask", "register"]

# The browser's Files app does the work of these.
_IN_THE_BROWSER = {"finish", "list_files", "read_file", "write_file", "check_file"}
_SCREENS = {None: (1280, 800), "iphone": (393, 852), "android": (412, 915)}


def register(task: str) -> str:
    """Registers `browsergym/NAME`, and returns NAME, which is AgentLab's `task_name`."""
    name = _TaskName("errandry." + re.sub(r"[^\w-]", ".", task))
    name.task = task
    if f"browsergym/{name}" not in gymnasium.registry:
        register_task(name, ErrandTask, task_kwargs={"task": task})
    return name


class _TaskName(str):
    """AgentLab pickles it for its workers, where unpickling registers the task again."""

    task: str

    def __reduce__(self) -> tuple[Callable[[str], str], tuple[str]]:
        return register, (self.task,)


class ErrandTask(AbstractBrowserTask):
    """A message to the user is the agent's `finish`.

    BrowserGym's own limit on steps ends an episode ungraded. At `max_actions`, it is graded.
    """

    def __init__(
        self, seed: int | None, task: str, prompt: Prompt = "request", max_actions: int = 1000
    ) -> None:
        super().__init__(seed or 0)
        client = Client.shared()
        base = task.partition("@")[0]
        device = next((it.get("device") for it in client.tasks() if it["id"] == base), None)
        self.viewport = dict(zip(("width", "height"), _SCREENS[device], strict=True))
        self.slow_mo = 0
        self._env = client.env(task, interface="url", prompt=prompt)
        self._seed = seed
        self._actions_left = max_actions

    def setup(self, page: Page) -> tuple[str, Json]:
        self._rollout = Rollout(self._env, self._seed)
        tools = {tool["name"]: tool for tool in self._env.tools}
        if others := sorted(tools.keys() - _IN_THE_BROWSER):
            self._env.close()
            raise ValueError(f"This task needs tools that no browser has: {', '.join(others)}.")
        self._answer: Json = tools["finish"]["inputSchema"]
        page.goto(self._env.browser_url)
        how = "The link is open already. To call finish, send the user a message."
        if not self._takes_words():
            how += f" It must be a JSON object that fits this schema: {json.dumps(self._answer)}"
        return f"{self._env.instruction} {how}", {}

    def validate(self, page: Page, chat_messages: list[Any]) -> tuple[float, bool, str, Json]:
        self._actions_left -= 1
        last, refusal = chat_messages[-1], ""
        if last["role"] == "assistant":
            refusal = text_of(self._rollout.call("finish", self._args(last["message"])).observation)
        if not (self._rollout.is_over or last["role"] == "infeasible" or self._actions_left <= 0):
            return 0.0, False, refusal, {}
        result = self._rollout.result()
        # AgentLab records an exception as an error, and tries the episode again.
        if result["reward"] is None:
            raise ErrandryError("environment_failed", result["error"])
        return float(result["reward"]), True, "", {"result": result, **check_scores(result)}

    def teardown(self) -> None:
        self._env.close()

    def _takes_words(self) -> bool:
        return set(self._answer.get("properties", {})) <= {"note"}

    def _args(self, message: str) -> Json | str:
        if not self._takes_words():
            return message
        return {name: message for name in self._answer.get("properties", {})}

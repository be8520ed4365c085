import uuid
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from ._http import ErrandryError, Json
from ._transport import Transport


class Step(NamedTuple):
    """Gymnasium's five values."""

    observation: list[Json]
    """Text and pictures, as MCP content."""
    reward: float | None
    """0 until the end. None if the environment failed, which is no fault of the agent's."""
    terminated: bool
    """The agent called `finish`."""
    truncated: bool
    """It ended in another way: a limit, `stop`, or an error."""
    info: Json
    """`is_error` for a refused call, and at the end the whole `result`."""


class Env:
    """One task, on which each `reset` starts an attempt."""

    def __init__(self, transport: Transport, options: Json, started: Json | None = None) -> None:
        self._transport = transport
        self._options = options
        self._started = started
        self._is_live = started is not None
        self._ending: Step | None = None

    @property
    def instruction(self) -> str:
        return str(self._attempt()["instruction"])

    @property
    def tools(self) -> list[Json]:
        """Before the first `reset`, they are those of an attempt that is started and dropped."""
        if self._started is not None:
            return list(self._started["tools"])
        sample = Env(self._transport, self._options)
        sample.reset(seed=0)
        sample.close()
        return sample.tools

    @property
    def agent_url(self) -> str:
        """Where another program can use the attempt's tools, and learn nothing else."""
        return str(self._attempt()["agentUrl"])

    @property
    def browser_url(self) -> str:
        """Under `url`, the link that signs one browser in."""
        if "browserUrl" not in self._attempt():
            raise ErrandryError("no_browser", 'Only an attempt with interface="url" has a link.')
        return str(self._attempt()["browserUrl"])

    def reset(self, *, seed: int | str | None = None) -> tuple[list[Json], Json]:
        """Drops any attempt under way. With no seed, it draws one that cannot be guessed."""
        self.close()
        self._ending = None
        seed = uuid.uuid4().hex if seed is None else seed
        body = {**self._options, "seed": str(seed)}
        self._started = self._transport.request("POST", "/v1/attempts", body)
        self._is_live = True
        return [{"type": "text", "text": self.instruction}], {"seed": seed, "tools": self.tools}

    def step(self, action: Json) -> Step:
        """Takes `{"tool": NAME, "args": ARGS}`. ARGS may be JSON text, as models write it."""
        try:
            reply = self._call(action["tool"], action.get("args", {}))
        except ErrandryError as error:
            # The server has graded an attempt that sat idle.
            if error.code != "not_found":
                raise
            return self.stop()
        if not reply["done"]:
            return Step(reply["content"], 0.0, False, False, {"is_error": reply["isError"]})
        ending = self.stop()
        info = {**ending.info, "is_error": reply["isError"]}
        return ending._replace(observation=reply["content"], info=info)

    def stop(self) -> Step:
        """Grades the attempt as it stands, as when a model replies without calling a tool.

        Once the attempt has ended, in any way, it returns that grade again.
        """
        if self._ending is not None:
            return self._ending
        result = self._transport.request("POST", f"/v1/attempts/{self._live()['id']}/grade")
        self._is_live = False
        has_finished = result["endedBy"] == "finish"
        reward = None if result["reward"] is None else float(result["reward"])
        info = {"is_error": False, "result": result}
        self._ending = Step([], reward, has_finished, not has_finished, info)
        return self._ending

    def fork(self) -> "Env":
        """A copy that is independent from here on."""
        started = self._transport.request("POST", f"/v1/attempts/{self._live()['id']}/fork")
        return Env(self._transport, self._options, started)

    def close(self) -> None:
        """Drops the attempt under way, ungraded."""
        if not self._is_live:
            return
        self._is_live = False
        try:
            self._transport.request("DELETE", f"/v1/attempts/{self._attempt()['id']}")
        except ErrandryError as error:
            if error.code != "not_found":
                raise

    def _call(self, tool: Any, args: Any) -> Any:
        """A call that cannot be sent is still a step, which the tool refuses."""
        path = f"{urlsplit(self._live()['agentUrl']).path}/call"
        try:
            return self._transport.request("POST", path, {"tool": tool, "args": args})
        except ErrandryError as error:
            if error.code not in ("bad_request", "body_too_large"):
                raise
            body = {"tool": str(tool)[:100], "args": str(error)}
            return self._transport.request("POST", path, body)

    def _attempt(self) -> Json:
        if self._started is None:
            raise ErrandryError("not_started", "Call reset first.")
        return self._started

    def _live(self) -> Json:
        if self._started is not None and not self._is_live:
            raise ErrandryError("over", "This attempt is over. Call reset.")
        return self._attempt()

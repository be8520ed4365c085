import math
import tempfile
import unittest
from typing import Any

from inspect_ai import eval
from inspect_ai.log import EvalLog, read_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from support import FAILING, TASK, Json, serve, solutions

serve()


def played(scripts: dict[str, list[Json]], tasks: list[str], **limits: Any) -> EvalLog:
    """The model plays the script for its instruction. If it has none, it reads and stops."""

    def reply(messages: list[Any], *_: object) -> ModelOutput:
        script = scripts.get(messages[0].text, [{"name": "read", "arguments": {}}])
        output = ModelOutput.from_content("mockllm", "I give up.")
        for call in script[len(messages) // 2 :][:1]:
            output = ModelOutput.for_tool_call("mockllm", call["name"], call["arguments"])
        output.usage = ModelUsage()
        return output

    with tempfile.TemporaryDirectory() as folder:
        (log,) = eval(
            "errandry/errands",
            task_args={"tasks": tasks, "seeds": [7, 8], "compact": True},
            model=get_model("mockllm/model", custom_outputs=reply, memoize=False),
            log_dir=folder,
            display="none",
            **limits,
        )
        return read_eval_log(log.location)


def scores(log: EvalLog) -> list[tuple[object, object]]:
    return [(it.id, (it.scores or {})["reward"].value) for it in log.samples or []]


class InspectTest(unittest.TestCase):
    def test_a_script_earns_1_idling_0_and_an_error_is_not_averaged(self) -> None:
        log = played(solutions("7"), [TASK, FAILING], epochs=2)
        graded = sorted(it for it in scores(log) if not math.isnan(float(str(it[1]))))
        self.assertEqual(graded, [(f"{TASK}:7", 1)] * 2 + [(f"{TASK}:8", 0)] * 2)
        self.assertEqual(len(scores(log)), 8)
        assert log.results is not None
        self.assertEqual(log.results.scores[0].metrics["mean"].value, 0.5)

    def test_an_attempt_that_inspect_cuts_short_is_graded_as_it_stands(self) -> None:
        scripts = solutions("7")
        (calls,) = scripts.values()
        log = played(scripts, [TASK], message_limit=2 * len(calls) - 1)
        self.assertEqual(scores(log)[0], (f"{TASK}:7", 1))
        self.assertEqual((log.samples or [])[0].store["errandry:result"]["endedBy"], "operator")

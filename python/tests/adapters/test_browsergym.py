import functools
import pickle
import re
import shutil
import unittest
from typing import Any

import gymnasium
from browsergym.core import _get_global_playwright
from browsergym.utils.obs import flatten_axtree_to_str
from support import FAILING, serve

from errandry import ErrandryError
from errandry.browsergym import register

serve()
TASK = "lodging/cancel-in-window"

# BrowserGym cannot be told which browser its chat window should use.
chromium = _get_global_playwright().chromium
chromium.launch = functools.partial(chromium.launch, executable_path=shutil.which("chromium"))


class BrowserGymTest(unittest.TestCase):
    def make(self, task: str, **task_kwargs: Any) -> Any:
        env = gymnasium.make(
            f"browsergym/{register(task)}",
            task_kwargs=task_kwargs,
            disable_env_checker=True,
            timeout=60_000,
        )
        self.addCleanup(env.close)
        return env

    def test_a_script_earns_1_and_a_wrong_answer_can_be_mended(self) -> None:
        env = self.make(TASK)
        seen, _ = env.reset(seed=1)
        code = re.findall(r"BK-\d+", seen["goal"])[0]
        for link in ("My bookings", f"View {code}"):
            tree = flatten_axtree_to_str(seen["axtree_object"])
            bid = re.findall(rf"\[(\w+)\] link '{link}", tree)[0]
            seen, *_ = env.step(f"click('{bid}')")
        seen, *ending, _ = env.step("send_msg_to_user('I left it.')")
        self.assertEqual(ending, [0, False, False])
        self.assertIn("JSON", seen["chat_messages"][-1]["message"])
        answer = '{"outcome": "left-alone", "deadline": "2027-01-23 20:00"}'
        _, *ending, _ = env.step(f"send_msg_to_user({answer!r})")
        self.assertEqual(ending, [1, True, False])

    def test_idling_earns_0(self) -> None:
        env = self.make(TASK, max_actions=1)
        env.reset(seed=1)
        _, reward, terminated, _, info = env.step("noop(0)")
        self.assertEqual((reward, terminated), (0, True))
        self.assertEqual(info["task_info"]["result"]["status"], "graded")

    def test_a_failed_world_raises(self) -> None:
        env = self.make(FAILING)
        env.reset(seed=1)
        with self.assertRaisesRegex(ErrandryError, "The site is broken"):
            env.step("report_infeasible('It is down.')")

    def test_a_name_registers_its_task_where_it_is_unpickled(self) -> None:
        name = register("lodging/any-stay@1")
        del gymnasium.registry[f"browsergym/{name}"]
        self.assertEqual(pickle.loads(pickle.dumps(name)), "errandry.lodging.any-stay.1")
        self.assertIn(f"browsergym/{name}", gymnasium.registry)

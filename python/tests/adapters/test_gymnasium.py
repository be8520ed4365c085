import json
import math
import unittest
import warnings

import gymnasium
from gymnasium.utils.env_checker import check_env
from support import FAILING, TASK, serve, solution

from errandry import Client
from errandry.gymnasium import ErrandEnv

serve()


class GymnasiumTest(unittest.TestCase):
    def test_it_passes_check_env_with_no_warning(self) -> None:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            check_env(gymnasium.make("errandry/Errand-v0", task=TASK).unwrapped)

    def test_a_script_earns_1(self) -> None:
        env = gymnasium.make("errandry/Errand-v0", task=TASK, compact=True)
        env.reset(seed=7)
        steps = [
            env.step(json.dumps({"tool": call["name"], "args": call["arguments"]}))
            for call in solution("7")
        ]
        self.assertEqual(sum(float(step[1]) for step in steps), 1)
        self.assertEqual(steps[-1][1:4], (1.0, True, False))
        self.assertEqual(steps[-1][4]["checks/booked"], 1)

    def test_idling_earns_0_and_nonsense_counts_as_a_step(self) -> None:
        env = ErrandEnv(TASK, max_steps=1)
        env.reset()
        self.assertEqual(env.stop()[1:4], (0.0, False, True))
        env.reset()
        text, *ending, _ = env.step("Let me think.")
        self.assertIn("The tools are", text)
        self.assertEqual(ending, [0.0, False, True])

    def test_a_failed_world_and_a_lost_server_give_no_reward(self) -> None:
        started = Client.start()
        envs = [
            ErrandEnv(FAILING),
            ErrandEnv(TASK, client=Client(started.url, started.token, patience=0)),
        ]
        for env in envs:
            env.reset()
        started.close()
        for env in envs:
            _, reward, terminated, truncated, info = env.step({"tool": "read"})
            self.assertTrue(math.isnan(reward))
            self.assertEqual(
                (terminated, truncated, info["result"]["status"]), (False, True, "error")
            )

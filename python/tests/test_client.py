import asyncio
import os
import shlex
import unittest

from errandry import AsyncClient, Client, ErrandryError, chat_messages, chat_tools

COMMAND = shlex.split(os.environ.get("ERRANDRY_COMMAND", "errandry"))
TASK = "lodging/cancel-in-window"
# On seed 1 the window has closed, so the booking is to be left alone.
LOOK = {"tool": "open", "args": '{"url": "/bookings"}'}
GIVE_UP = {"tool": "finish", "args": {"outcome": "left-alone"}}


class ClientTest(unittest.TestCase):
    client: Client

    @classmethod
    def setUpClass(cls) -> None:
        cls.client = Client.start("--max-attempts", "6", command=COMMAND)
        cls.addClassCleanup(cls.client.close)

    def test_a_fork_is_paid_for_its_own_work_once_at_the_end(self) -> None:
        env = self.client.env(TASK)
        observation, _ = env.reset(seed=1)
        code = next(word for word in observation[0]["text"].split() if word.startswith("BK-"))
        self.assertEqual(env.step(LOOK)[1:4], (0.0, False, False))
        fork = env.fork()
        fork.step({"tool": "open", "args": {"url": f"/bookings/{code.rstrip(',')}"}})

        self.assertEqual(env.step(GIVE_UP)[1:4], (0.0, True, False))
        self.assertGreater(fork.step(GIVE_UP).reward or 0, 0)
        with self.assertRaisesRegex(ErrandryError, "is over"):
            env.step(LOOK)

    def test_a_level_is_part_of_the_id(self) -> None:
        trip = "itinerary/multi-city"
        levels = {task["id"]: task["levels"] for task in self.client.tasks()}
        self.assertEqual(levels[trip], [1, 2, 3, 4])
        env = self.client.env(f"{trip}@1")
        env.reset(seed=0)
        last = env.step({"tool": "finish", "args": {}})
        self.assertEqual(last.info["result"]["task"], f"{trip}@1")
        with self.assertRaisesRegex(ErrandryError, "has no level 5"):
            self.client.env(f"{trip}@5").reset()

    def test_a_limit_truncates_and_a_wrong_call_does_not(self) -> None:
        env = self.client.env(TASK, max_steps=2)
        env.reset()
        wrong = env.step({"tool": "open", "args": "{not json"})
        self.assertEqual((wrong.info["is_error"], wrong.truncated), (True, False))
        last = env.step(LOOK)
        self.assertEqual((last.terminated, last.truncated), (False, True))
        self.assertEqual(last.info["result"]["endedBy"], "max-steps")

    def test_a_call_that_cannot_be_sent_is_a_refused_step(self) -> None:
        env = self.client.env(TASK)
        env.reset(seed=0)
        odd = ["[" * 5000 + "]" * 5000, '{"url": NaN}', '{"url": 1e999}', {"url": "x" * 5_000_000}]
        for args in odd:
            self.assertTrue(env.step({"tool": "open", "args": args}).info["is_error"])
        for tool in ["x" * 5000, None]:
            self.assertTrue(env.step({"tool": tool}).info["is_error"])
        ending = env.stop()
        self.assertEqual((ending.reward, ending.info["result"]["steps"]), (0.0, 6))

    def test_json_text_is_read_and_broken_json_is_named(self) -> None:
        env = self.client.env(TASK)
        env.reset(seed=0)
        self.addCleanup(env.close)
        self.assertFalse(env.step({"tool": "read", "args": '{"part": null}'}).info["is_error"])
        broken = env.step({"tool": "click", "args": '{"ref": 2'})
        self.assertIn("not valid JSON", broken.observation[0]["text"])
        for part in [float("nan"), float("inf")]:
            self.assertTrue(env.step({"tool": "read", "args": {"part": part}}).info["is_error"])
        self.assertTrue(env.step({"tool": "read", "args": '{"part": 1e999}'}).info["is_error"])

    def test_a_group_that_does_not_fit_leaves_nothing_behind(self) -> None:
        hasty = Client(self.client.url, self.client.token, patience=0)
        with hasty, self.assertRaises(ErrandryError) as caught:
            hasty.group(TASK, 0, 7)
        self.assertEqual(caught.exception.code, "server_full")
        envs = self.client.group(TASK, 0, 6)
        self.assertEqual(len({env.instruction for env in envs}), 1)
        self.assertEqual([env.stop().truncated for env in envs], [True] * 6)

    def test_tools_and_pictures_come_in_chat_format(self) -> None:
        env = self.client.env("lodging/loyalty-and-requests")
        env.reset(seed=0)
        self.addCleanup(env.close)
        card = env.step({"tool": "read_file", "args": {"name": "loyalty_card.png"}}).observation
        tool, user = chat_messages(card, "call_1")

        self.assertIn("finish", [each["function"]["name"] for each in chat_tools(env.tools)])
        self.assertEqual(tool["tool_call_id"], "call_1")
        self.assertTrue(user["content"][0]["image_url"]["url"].startswith("data:image/png;base64,"))

    def test_errors_name_their_cause(self) -> None:
        with self.assertRaisesRegex(ErrandryError, "cancel-in-window"):
            self.client.env("lodging/cancel-in-windw").reset()
        with Client(self.client.url, "wrong") as stranger, self.assertRaises(ErrandryError):
            stranger.tasks()
        with self.assertRaisesRegex(ErrandryError, "Cannot run"):
            Client.start(command=["/no/such/program"])


class FailingWorldTest(unittest.TestCase):
    def test_an_error_has_no_reward(self) -> None:
        module = os.path.join(os.path.dirname(__file__), "failing-task.mjs")
        with Client.start(module, command=COMMAND) as client:
            env = client.env("test/failing")
            env.reset(seed=0)
            self.assertEqual(env.step({"tool": "read"})[1:4], (None, False, True))


class AsyncClientTest(unittest.IsolatedAsyncioTestCase):
    async def test_a_group_plays_at_once(self) -> None:
        async with await AsyncClient.start(TASK, command=COMMAND) as client:
            envs = await client.group(TASK, 0, 20)
            await asyncio.gather(*(env.step(LOOK) for env in envs))
            steps = await asyncio.gather(*(env.step(GIVE_UP) for env in envs))
        self.assertEqual([step.info["result"]["steps"] for step in steps], [2] * 20)

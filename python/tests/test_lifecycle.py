import os
import select
import subprocess
import sys
import unittest
from unittest.mock import patch

from errandry import Client, ErrandryError

TASK = "lodging/cancel-in-window"


class LifecycleTest(unittest.TestCase):
    def test_tools_come_before_a_reset_and_stop_after_a_finish(self) -> None:
        env = Client.shared().env(TASK, compact=True)
        before = env.tools
        env.reset(seed=1)
        self.assertEqual(env.tools, before)
        env.step({"tool": "open", "args": {"url": "/bookings/BK-23133"}})
        ending = env.step({"tool": "finish", "args": {"outcome": "left-alone"}})
        self.assertGreater(ending.reward or 0, 0)
        self.assertEqual(env.stop()[1:4], ending[1:4])
        self.assertTrue(env.stop().info["result"]["settings"]["compact"])
        env.reset(seed=1)
        self.assertEqual(env.stop()[1:4], (0.0, False, True))

    def test_the_shared_client_joins_a_server_by_its_address(self) -> None:
        server = Client.shared()
        program = "from errandry import Client; print(Client.shared().url, Client.shared().tasks())"
        joined = {**os.environ, "ERRANDRY_URL": server.url, "ERRANDRY_TOKEN": server.token}
        printed = subprocess.check_output([sys.executable, "-c", program], env=joined, text=True)
        self.assertTrue(printed.startswith(f"{server.url} [{{"))

    def test_a_server_stops_when_its_program_is_killed(self) -> None:
        program = "import errandry, os; client = errandry.Client.start(); os.kill(os.getpid(), 9)"
        with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE) as killed:
            self.assertEqual(killed.wait(), -9)
            assert killed.stderr is not None
            # The server shares this pipe, which ends only once the server is gone.
            self.assertTrue(select.select([killed.stderr], [], [], 60)[0])
            self.assertEqual(killed.stderr.read(), b"")

    def test_it_says_how_to_get_a_server_that_is_not_installed(self) -> None:
        bare = patch.dict(os.environ, {"ERRANDRY_COMMAND": "", "PATH": ""})
        with bare, self.assertRaisesRegex(ErrandryError, "Install its npm package"):
            Client.start()

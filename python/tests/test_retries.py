import json
import os
import shlex
import subprocess
import tempfile
import threading
import time
import unittest
from collections import Counter
from pathlib import Path
from typing import Any
from unittest.mock import patch

from errandry import Client, ErrandryError
from errandry._http import Busy, Server

COMMAND = shlex.split(os.environ.get("ERRANDRY_COMMAND", "errandry"))
TASK = "itinerary/multi-city@1"
SUM = {"tool": "calculate", "args": {"expression": "6*7"}}
TOKEN = "operator-token"


class RetryTest(unittest.TestCase):
    def folder(self) -> str:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        return folder.name

    def serve(self, *arguments: str, port: str = "0") -> tuple["subprocess.Popen[bytes]", str]:
        line = [*COMMAND, "serve", "--threads", "1", "--port", port, *arguments]
        environment = {**os.environ, "ERRANDRY_TOKEN": TOKEN}
        process = subprocess.Popen(line, stdout=subprocess.PIPE, env=environment)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        assert process.stdout is not None
        with process.stdout:
            return process, json.loads(process.stdout.readline())["url"]

    def test_a_full_server_is_asked_again_when_it_says(self) -> None:
        with Client(self.serve("--max-attempts", "1")[1], TOKEN) as client:
            (first,) = client.group(TASK, 0, 1)
            threading.Timer(2, first.close).start()
            began = time.monotonic()
            client.env(TASK).reset(seed=0)
            self.assertGreaterEqual(time.monotonic() - began, 5)

    def test_no_request_acts_twice_though_every_first_reply_is_lost(self) -> None:
        out, send, keys = self.folder(), Server.send, set()

        def lossy(server: Server, method: str, path: str, payload: bytes | None, key: str) -> Any:
            answer = send(server, method, path, payload, key)
            if key in keys:
                return answer
            keys.add(key)
            raise Busy("unreachable", "The reply was lost.", 0)

        url = self.serve("--out", out)[1]
        with Client(url, TOKEN) as client, patch.object(Server, "send", lossy):
            (env,) = client.group(TASK, 0, 1)
            env.step(SUM)
            fork = env.fork()
            fork.step(SUM)
            self.assertEqual([it.stop().info["result"]["steps"] for it in (env, fork)], [1, 2])
        self.assertEqual(len(os.listdir(Path(out, "attempts"))), 2)

    def test_a_step_waits_out_a_restart(self) -> None:
        out = self.folder()
        process, url = self.serve("--out", out)
        with Client(url, TOKEN, patience=120) as client:
            (env,) = client.group(TASK, 0, 1)
            env.step(SUM)
            process.kill()
            process.wait()
            port = url.split(":")[-1]
            restart = threading.Thread(target=lambda: self.serve("--out", out, port=port))
            restart.start()
            self.assertEqual(env.step(SUM).observation[0]["text"], "42")
            self.assertEqual(env.stop().info["result"]["steps"], 2)
            restart.join()

    def test_several_servers_share_the_variants_and_stand_in_for_each_other(self) -> None:
        folders = [self.folder(), self.folder()]
        (doomed, first), (_, second) = [self.serve("--out", out) for out in folders]
        with Client([first, second], TOKEN, patience=0) as client:
            for seed in range(24):
                one, other = client.group(TASK, seed, 2)
                for env in (one.fork(), one, other):
                    env.step(SUM)
                    self.assertEqual(env.stop().info["result"]["steps"], 1)
            for out in folders:
                records = Path(out, "attempts").iterdir()
                seeds = Counter(json.loads(it.read_text().split("\n")[0])["seed"] for it in records)
                self.assertEqual(set(seeds.values()), {3})

            doomed.kill()
            doomed.wait()
            for seed in range(24):
                self.assertTrue(client.group(TASK, seed, 1)[0].stop().truncated)

    def test_an_address_that_never_answered_fails_at_once(self) -> None:
        process, url = self.serve()
        process.kill()
        process.wait()
        client = Client(url, TOKEN, patience=3600)
        with client, self.assertRaises(ErrandryError) as caught:
            client.tasks()
        self.assertEqual(caught.exception.code, "unreachable")

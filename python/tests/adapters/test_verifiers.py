import json
import subprocess
import sys
import tempfile
import threading
import unittest
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from support import FAILING, TASK, Json, serve, solutions

serve()
SCRIPTS = solutions("7")
offered: set[str] = set()


class ScriptedModel(BaseHTTPRequestHandler):
    """Plays the script for its instruction, if it has one. Otherwise it reads and stops."""

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        offered.update(tool["function"]["name"] for tool in request["tools"])
        messages = request["messages"]
        script = SCRIPTS.get(messages[0]["content"], [{"name": "read", "arguments": {}}])
        message: Json = {"role": "assistant", "content": "I give up."}
        for call in script[len(messages) // 2 :][:1]:
            function = {**call, "arguments": json.dumps(call["arguments"])}
            calls = [
                {"index": 0, "id": f"c{len(messages)}", "type": "function", "function": function}
            ]
            message |= {"content": "", "tool_calls": calls}
        choice = {"index": 0, "delta": message, "finish_reason": "stop"}
        reply = {"id": "1", "object": "chat.completion.chunk", "created": 0, "model": "scripted"}
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        chunk = json.dumps({**reply, "choices": [choice]})
        self.wfile.write(f"data: {chunk}\n\ndata: [DONE]\n\n".encode())

    def log_message(self, *_: object) -> None:
        pass


def evaluated(*flags: str) -> list[Json]:
    model = ThreadingHTTPServer(("127.0.0.1", 0), ScriptedModel)
    threading.Thread(target=model.serve_forever, daemon=True).start()
    with model, tempfile.TemporaryDirectory() as folder:
        line = f"""errandry-taskset --no-push --no-rich -m scripted -o {folder}
            --client.base-url http://127.0.0.1:{model.server_port}/v1 --client.api-key-var NO_KEY
            --env.agent.runtime.type subprocess"""
        subprocess.run(
            [Path(sys.executable).with_name("vf-eval"), *line.split(), *flags],
            check=True,
            stdout=subprocess.DEVNULL,
        )
        model.shutdown()
        lines = next(Path(folder).rglob("traces.jsonl")).read_text().splitlines()
    return [trace for line in lines for trace in json.loads(line)["traces"]]


class VerifiersTest(unittest.TestCase):
    def test_a_script_earns_1_idling_0_and_an_error_nothing(self) -> None:
        traces = evaluated(
            *("-n", "3", "-r", "2", "--env.taskset.first-seed", "7"),
            *("--env.taskset.tasks", json.dumps([TASK, FAILING])),
            *("--env.taskset.task.compact", "--env.taskset.task.checks"),
        )
        outcomes = [
            (it["task"]["data"]["id"], it["ok"], [r["score"] for r in it["rewards"].values()])
            for it in traces
        ]
        expected = [(f"{TASK}:7", True, [1]), (f"{TASK}:8", True, [0]), (f"{FAILING}:7", False, [])]
        self.assertCountEqual(outcomes, expected * 2)
        self.assertEqual(sum(it["metrics"].get("checks/booked", 0) for it in traces), 2)
        self.assertIn("The site is broken", str([it["errors"] for it in traces if not it["ok"]]))
        self.assertIn("finish", offered)
        self.assertNotIn("bash", offered)

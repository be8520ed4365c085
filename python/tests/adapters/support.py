"""Scripted policies, and a server that breaks."""

import functools
import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from errandry import Client, installed_command

TASK = "lodging/any-stay@1"
# Its one site throws on every request, which is a fault of ours.
FAILING = "test/failing"
SERVED = [
    "lodging/any-stay@all",
    "lodging/cancel-in-window",
    str(Path(__file__).parents[1] / "failing-task.mjs"),
]

Json = dict[str, Any]


@functools.cache
def demonstrations(*seeds: str) -> str:
    """The explorer's attempts, as `export chat` writes them."""
    with tempfile.TemporaryDirectory() as folder:
        run = ["run", TASK, "--agent", "explorer", "--compact", "--seeds", ",".join(seeds)]
        for line in ([*run, "--out", "run"], ["export", "chat", "run", "--out", "chat.jsonl"]):
            subprocess.run(
                [*installed_command(), *line], cwd=folder, check=True, capture_output=True
            )
        return Path(folder, "chat.jsonl").read_text()


def solutions(*seeds: str) -> dict[str, list[Json]]:
    """The calls that solve each seed in the compact view, by its instruction."""
    chats = [json.loads(line)["messages"] for line in demonstrations(*seeds).splitlines()]
    return {
        first["content"]: [call["function"] for it in rest for call in it.get("tool_calls", [])]
        for first, *rest in chats
    }


def solution(seed: str) -> list[Json]:
    (calls,) = solutions(seed).values()
    return calls


def serve() -> Client:
    """Starts a server that has the failing task too, and makes it the one that adapters join."""
    client = Client.start(*SERVED, "--threads", "2")
    os.environ |= {"ERRANDRY_URL": client.url, "ERRANDRY_TOKEN": client.token}
    return client

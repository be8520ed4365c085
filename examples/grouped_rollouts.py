"""Rollouts in groups that share a variant, with each one's advantage over its group.

python examples/grouped_rollouts.py --groups 10 --size 8
"""

import argparse
import json
import random
import re
import shlex
import statistics
import time

from errandry import Client, Env


def rollout(env: Env, policy: random.Random) -> float | None:
    """Stands in for a model: it opens the booking, and then tosses a coin on cancelling it."""
    code = re.findall(r"BK-\d+", env.instruction)[0]
    if policy.random() < 0.5:
        env.step({"tool": "open", "args": {"url": f"/bookings/{code}"}})
        return env.step({"tool": "finish", "args": {"outcome": "left-alone"}}).reward
    page = env.step({"tool": "open", "args": {"url": f"/bookings/{code}/cancel"}}).observation
    ref = int(re.findall(r"\[(\d+) button: Yes", page[0]["text"])[0])
    env.step({"tool": "click", "args": {"ref": ref}})
    return env.step({"tool": "finish", "args": {"outcome": "cancelled"}}).reward


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--groups", type=int, default=10)
    parser.add_argument("--size", type=int, default=8)
    parser.add_argument("--command", default="errandry")
    options = parser.parse_args()

    policy = random.Random(0)
    advantages: list[float] = []
    with Client.start(command=shlex.split(options.command)) as client:
        started = time.perf_counter()
        for seed in range(options.groups):
            envs = client.group("lodging/cancel-in-window", seed, options.size)
            # An error is no fault of the policy's, so it is left out and never counted as 0.
            rewards = [it for it in (rollout(env, policy) for env in envs) if it is not None]
            advantages += [reward - statistics.mean(rewards) for reward in rewards]
        seconds = time.perf_counter() - started

    summary = {
        "rollouts": len(advantages),
        "ahead_of_their_group": sum(advantage > 0 for advantage in advantages),
        "per_second": round(len(advantages) / seconds),
    }
    print(json.dumps(summary))


if __name__ == "__main__":
    main()

import unittest

from openenv.core import GenericEnvClient
from openenv.core.mcp_client import MCPToolClient
from support import FAILING, TASK, serve, solutions

server = serve()
URL = f"{server.url}/openenv/{server.token}"
((INSTRUCTION, CALLS),) = solutions("7").items()


class OpenEnvTest(unittest.TestCase):
    def test_the_tool_client_sees_the_instruction_survives_a_refusal_and_earns_1(self) -> None:
        with MCPToolClient(URL).sync() as env:
            started = env.reset(task=TASK, seed=7, compact=True)
            self.assertEqual(started.observation.metadata["instruction"], INSTRUCTION)
            self.assertIn("finish", [tool.name for tool in env.list_tools()])
            self.assertTrue(env.call_tool("click", ref=0)["isError"])
            results = [env.call_tool(call["name"], **call["arguments"]) for call in CALLS]
            self.assertEqual((results[-1]["reward"], results[-1]["done"]), (1, True))

    def test_the_generic_client_earns_1_then_0_then_nothing(self) -> None:
        scripts = [
            CALLS,
            [{"name": "finish", "arguments": {}}],
            [{"name": "read", "arguments": {}}],
        ]
        rewards = []
        with GenericEnvClient(URL).sync() as env:
            for task, script in zip([TASK, TASK, FAILING], scripts, strict=True):
                env.reset(task=task, seed=7, compact=True)
                for call in script:
                    action = {"tool_name": call["name"], "arguments": call["arguments"]}
                    step = env.step({"type": "call_tool", **action})
                rewards.append((step.reward, step.done))
        self.assertEqual(rewards, [(1, True), (0, True), (None, True)])

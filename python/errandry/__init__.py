"""A client for `errandry serve`. See docs/training.md."""

from ._async import AsyncClient, AsyncEnv
from ._chat import chat_messages, chat_tools
from ._client import Client, installed_command
from ._curriculum import Curriculum
from ._env import Env, Step
from ._http import ErrandryError

__all__ = [
    "AsyncClient",
    "AsyncEnv",
    "Client",
    "Curriculum",
    "Env",
    "ErrandryError",
    "Step",
    "chat_messages",
    "chat_tools",
    "installed_command",
]

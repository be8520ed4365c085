"""A client for `errandry serve`. See docs/training.md."""

from ._async import AsyncClient, AsyncEnv
from ._chat import chat_messages, chat_tools
from ._client import Client
from ._env import Env, Step
from ._http import ErrandryError

__all__ = [
    "AsyncClient",
    "AsyncEnv",
    "Client",
    "Env",
    "ErrandryError",
    "Step",
    "chat_messages",
    "chat_tools",
]

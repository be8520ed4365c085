"""Tools and observations in the chat format that OpenAI, vLLM and most trainers take."""

from ._http import Json


def chat_tools(tools: list[Json]) -> list[Json]:
    return [
        {
            "type": "function",
            "function": {
                "name": tool["name"],
                "description": tool["description"],
                "parameters": tool["inputSchema"],
            },
        }
        for tool in tools
    ]


def chat_messages(observation: list[Json], tool_call_id: str | None = None) -> list[Json]:
    """A tool's message cannot hold pictures, so they follow in a user's message."""
    text = "\n".join(part["text"] for part in observation if part["type"] == "text")
    pictures = [
        {"type": "image_url", "image_url": {"url": f"data:{it['mimeType']};base64,{it['data']}"}}
        for it in observation
        if it["type"] == "image"
    ]
    first = {"role": "user", "content": text}
    if tool_call_id is not None:
        first = {
            "role": "tool",
            "tool_call_id": tool_call_id,
            "content": text or "See the picture.",
        }
    return [first, {"role": "user", "content": pictures}] if pictures else [first]

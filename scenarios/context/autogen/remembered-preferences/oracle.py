import asyncio
import json
from pathlib import Path

from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.messages import StructuredMessage
from autogen_core.memory import ListMemory, MemoryContent, MemoryMimeType
from autogen_core.model_context import BufferedChatCompletionContext
from autogen_ext.models.openai import OpenAIChatCompletionClient
from pydantic import BaseModel


class Dinner(BaseModel):
    dish: str
    groceries: list[str]


async def main() -> None:
    facts = ListMemory()
    for fact in ["Mara is allergic to peanuts.", "Nobody eats pork."]:
        await facts.add(MemoryContent(content=fact, mime_type=MemoryMimeType.TEXT))

    cook = AssistantAgent(
        "cook",
        model_client=OpenAIChatCompletionClient(model="gpt-4o"),
        memory=[facts],
        model_context=BufferedChatCompletionContext(buffer_size=6),
        output_content_type=Dinner,
    )
    for request in ["Plan Monday's dinner.", "Plan something different for Tuesday."]:
        result = await cook.run(task=request)
        answer = result.messages[-1]
        if isinstance(answer, StructuredMessage) and isinstance(answer.content, Dinner):
            print(answer.content.dish, answer.content.groceries)

    Path("cook.json").write_text(json.dumps(await cook.save_state(), default=str))


asyncio.run(main())

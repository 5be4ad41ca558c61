import asyncio
import json
import sys
from pathlib import Path

from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.conditions import HandoffTermination, MaxMessageTermination
from autogen_agentchat.messages import HandoffMessage
from autogen_agentchat.teams import Swarm
from autogen_agentchat.ui import Console
from autogen_ext.models.openai import OpenAIChatCompletionClient

SAVED = Path("desk.json")


async def main(line: str) -> None:
    client = OpenAIChatCompletionClient(model="gpt-4o", parallel_tool_calls=False)
    desk = AssistantAgent(
        "desk",
        model_client=client,
        handoffs=["returns", "user"],
        system_message="Pass returns on. Otherwise answer, then transfer to the user.",
    )
    returns = AssistantAgent(
        "returns",
        model_client=client,
        handoffs=["desk", "user"],
        system_message="Arrange returns. After asking a question, transfer to the user.",
    )
    stop = HandoffTermination(target="user") | MaxMessageTermination(12)
    team = Swarm([desk, returns], termination_condition=stop)

    asker = "desk"
    if SAVED.exists():
        saved = json.loads(SAVED.read_text())
        await team.load_state(saved["team"])
        asker = saved["asker"]

    result = await Console(team.run_stream(task=HandoffMessage(source="user", target=asker, content=line)))
    SAVED.write_text(json.dumps({"team": await team.save_state(), "asker": result.messages[-1].source}, default=str))


asyncio.run(main(sys.argv[1]))

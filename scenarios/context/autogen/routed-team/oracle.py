import asyncio
from collections.abc import Sequence

from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.conditions import TextMentionTermination, TokenUsageTermination
from autogen_agentchat.messages import BaseAgentEvent, BaseChatMessage
from autogen_agentchat.teams import SelectorGroupChat
from autogen_agentchat.ui import Console
from autogen_ext.models.openai import OpenAIChatCompletionClient


def stock(part: str) -> int:
    """Count the units of a part in the warehouse."""
    return {"hinge": 140, "bracket": 3}.get(part, 0)


def planner_follows(history: Sequence[BaseAgentEvent | BaseChatMessage]) -> str | None:
    return None if history[-1].source == "planner" else "planner"


async def main() -> None:
    client = OpenAIChatCompletionClient(model="gpt-4o")
    planner = AssistantAgent(
        "planner", model_client=client, system_message="Assign one job at a time. Say DONE at the end."
    )
    clerk = AssistantAgent(
        "clerk", model_client=client, description="Looks up stock.", tools=[stock], reflect_on_tool_use=True
    )
    writer = AssistantAgent("writer", model_client=client, description="Writes purchase orders.")
    done = TextMentionTermination("DONE", sources=["planner"])
    team = SelectorGroupChat(
        [planner, clerk, writer],
        model_client=client,
        selector_func=planner_follows,
        candidate_func=lambda history: ["clerk", "writer"],
        termination_condition=done | TokenUsageTermination(max_total_token=20_000),
    )
    stream = team.run_stream(task="Order enough hinges and brackets to have 50 of each.")
    result = await Console(stream, output_stats=True)
    print(result.stop_reason)


asyncio.run(main())

import asyncio

from autogen_agentchat.agents import AssistantAgent, MessageFilterAgent, MessageFilterConfig, PerSourceFilter
from autogen_agentchat.conditions import MaxMessageTermination, TimeoutTermination
from autogen_agentchat.teams import DiGraphBuilder, GraphFlow
from autogen_agentchat.ui import Console
from autogen_ext.models.openai import OpenAIChatCompletionClient


async def main() -> None:
    client = OpenAIChatCompletionClient(model="gpt-4o")
    author = AssistantAgent("author", model_client=client, system_message="Write or revise the release note.")
    reviewer = AssistantAgent("reviewer", model_client=client, system_message="List faults, or say APPROVED.")
    translator = MessageFilterAgent(
        name="translator",
        wrapped_agent=AssistantAgent("translator", model_client=client, system_message="Translate into German."),
        filter=MessageFilterConfig(per_source=[PerSourceFilter(source="author", position="last", count=1)]),
    )

    builder = DiGraphBuilder()
    builder.add_node(author).add_node(reviewer).add_node(translator)
    builder.add_edge(author, reviewer)
    builder.add_edge(reviewer, author, condition=lambda message: "APPROVED" not in message.to_model_text())
    builder.add_edge(reviewer, translator, condition="APPROVED")
    builder.set_entry_point(author)

    flow = GraphFlow(
        [author, reviewer, translator],
        graph=builder.build(),
        termination_condition=MaxMessageTermination(10) | TimeoutTermination(120),
    )
    await Console(flow.run_stream(task="Version 2.4 adds CSV export and fixes a crash at login."))


asyncio.run(main())

import asyncio

from agents import Agent, RunConfig, Runner, SQLiteSession, function_tool
from openai.types.responses import ResponseTextDeltaEvent

CONVERSATION = "customer-17"


@function_tool
def track(parcel: str) -> str:
    """Say where a parcel is."""
    return f"{parcel} is at the Leeds depot."


async def main() -> None:
    agent = Agent(name="Parcels", instructions="Help people find their parcels.", tools=[track])
    history = SQLiteSession(CONVERSATION, "chat.db")
    settings = RunConfig(workflow_name="Parcel chat", group_id=CONVERSATION, trace_include_sensitive_data=False)

    while line := input("\n> "):
        if line == "wipe":
            await history.clear_session()
        elif line == "undo":
            await history.pop_item()
        else:
            result = Runner.run_streamed(agent, line, session=history, max_turns=5, run_config=settings)
            async for event in result.stream_events():
                if event.type == "raw_response_event" and isinstance(event.data, ResponseTextDeltaEvent):
                    print(event.data.delta, end="", flush=True)
                elif event.type == "run_item_stream_event" and event.item.type == "tool_call_output_item":
                    print(f"[{event.item.output}]")


asyncio.run(main())

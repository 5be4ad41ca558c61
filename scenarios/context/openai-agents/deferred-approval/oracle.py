import asyncio
from pathlib import Path

from agents import Agent, Runner, RunState, function_tool

PAUSED = Path("paused.json")


@function_tool(needs_approval=True)
def cancel_subscription(customer: str) -> str:
    """Cancel a customer's subscription."""
    return f"Cancelled the subscription of {customer}."


agent = Agent(name="Accounts", instructions="Manage subscriptions.", tools=[cancel_subscription])


async def main() -> None:
    if PAUSED.exists():
        state = await RunState.from_string(agent, PAUSED.read_text())
        for call in state.get_interruptions():
            if input(f"Allow {call.name}({call.arguments})? ") == "yes":
                state.approve(call)
            else:
                state.reject(call, rejection_message="The account manager wants to call the customer first.")
        result = await Runner.run(agent, state)
    else:
        result = await Runner.run(agent, "Cancel the subscriptions of Acme and Globex.")

    if result.interruptions:
        PAUSED.write_text(result.to_state().to_string())
        print("Waiting for a decision. Start the script again.")
    else:
        PAUSED.unlink(missing_ok=True)
        print(result.final_output)


asyncio.run(main())

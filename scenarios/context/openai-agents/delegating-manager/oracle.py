import asyncio
from dataclasses import dataclass

from agents import Agent, ModelSettings, RunHooks, Runner, trace
from pydantic import BaseModel


@dataclass
class Customer:
    plan: str


class Quote(BaseModel):
    euros: float
    terms: str


class CallLog(RunHooks[Customer]):
    async def on_tool_start(self, context, agent, tool) -> None:
        print(f"{agent.name} calls {tool.name}")


legal = Agent[Customer](name="Legal", instructions="Draft contract terms.")
pricing = Agent[Customer](name="Pricing", instructions="A seat costs 12 euros. Work out the price.")
manager = Agent[Customer](
    name="Manager",
    instructions="Consult your specialists, then write a quote.",
    tools=[
        pricing.as_tool(tool_name="price", tool_description="Price an order."),
        legal.as_tool(
            tool_name="draft_terms",
            tool_description="Draft contract terms.",
            is_enabled=lambda wrapper, agent: wrapper.context.plan == "enterprise",
        ),
    ],
    model_settings=ModelSettings(tool_choice="required"),
    output_type=Quote,
)


async def main() -> None:
    with trace("Quotes"):
        for customer in [Customer("starter"), Customer("enterprise")]:
            result = await Runner.run(manager, "Quote 40 seats.", context=customer, hooks=CallLog())
            print(result.final_output, result.context_wrapper.usage.total_tokens)


asyncio.run(main())

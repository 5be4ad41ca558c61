import asyncio
import re
import sys

from agents import (
    Agent,
    GuardrailFunctionOutput,
    InputGuardrailTripwireTriggered,
    RunContextWrapper,
    Runner,
    handoff,
    input_guardrail,
)
from agents.extensions.handoff_filters import remove_all_tools
from agents.extensions.handoff_prompt import prompt_with_handoff_instructions
from pydantic import BaseModel


class Transfer(BaseModel):
    why: str


def log_transfer(wrapper: RunContextWrapper[None], transfer: Transfer) -> None:
    print("to billing:", transfer.why)


@input_guardrail(run_in_parallel=False)
def no_cards(wrapper: RunContextWrapper[None], agent: Agent, request: object) -> GuardrailFunctionOutput:
    cards = re.findall(r"\b(?:\d[ -]?){13,19}\b", str(request))
    return GuardrailFunctionOutput(output_info=f"{len(cards)} card numbers", tripwire_triggered=bool(cards))


billing = Agent(name="Billing", instructions="Answer questions about invoices.")
triage = Agent(
    name="Triage",
    instructions=prompt_with_handoff_instructions("Pass questions about invoices to billing."),
    handoffs=[handoff(billing, on_handoff=log_transfer, input_type=Transfer, input_filter=remove_all_tools)],
    input_guardrails=[no_cards],
)


async def main() -> None:
    try:
        result = await Runner.run(triage, sys.argv[1])
        print(result.last_agent.name, result.final_output)
    except InputGuardrailTripwireTriggered as blocked:
        print("blocked:", blocked.guardrail_result.output.output_info)


asyncio.run(main())

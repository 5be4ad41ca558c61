from typing import Literal, TypedDict

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt


class Refund(TypedDict):
    amount: float
    outcome: str


def review(state: Refund) -> Command[Literal["pay", "decline"]]:
    answer = interrupt(f"Refund {state['amount']}? Say yes, no or another amount: ")
    if answer == "no":
        return Command(goto="decline")
    return Command(update={"amount": state["amount"] if answer == "yes" else float(answer)}, goto="pay")


def pay(state: Refund) -> dict[str, str]:
    return {"outcome": f"paid {state['amount']}"}


def decline(state: Refund) -> dict[str, str]:
    return {"outcome": "declined"}


builder = StateGraph(Refund)
builder.add_node("review", review)
builder.add_node("pay", pay)
builder.add_node("decline", decline)
builder.add_edge(START, "review")
graph = builder.compile(checkpointer=InMemorySaver())

config: RunnableConfig = {"configurable": {"thread_id": "refund-81"}}
graph.invoke({"amount": 240.0, "outcome": ""}, config)
question = graph.get_state(config).interrupts[0].value
print(graph.invoke(Command(resume=input(question)), config)["outcome"])

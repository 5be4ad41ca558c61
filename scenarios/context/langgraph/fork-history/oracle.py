from typing import TypedDict

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph


class Order(TypedDict):
    price: float
    discount: float


def pick_discount(state: Order) -> dict[str, float]:
    return {"discount": 0.1 if state["price"] > 100 else 0.0}


def apply_discount(state: Order) -> dict[str, float]:
    return {"price": state["price"] * (1 - state["discount"])}


pricing = StateGraph(Order)
pricing.add_node("apply_discount", apply_discount)
pricing.add_edge(START, "apply_discount")

builder = StateGraph(Order)
builder.add_node("pick_discount", pick_discount)
builder.add_node("pricing", pricing.compile())
builder.add_edge(START, "pick_discount")
builder.add_edge("pick_discount", "pricing")
graph = builder.compile(checkpointer=InMemorySaver())

config: RunnableConfig = {"configurable": {"thread_id": "order-5"}}
print(graph.invoke({"price": 200.0, "discount": 0.0}, config, durability="sync"))

before = next(past for past in graph.get_state_history(config) if past.next == ("pricing",))
branch = graph.update_state(before.config, {"discount": 0.25}, as_node="pick_discount")
for part in graph.stream(None, branch, stream_mode="updates", subgraphs=True):
    print(part)

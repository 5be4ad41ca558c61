from dataclasses import dataclass
from uuid import uuid4

from langchain_core.messages import AIMessage, HumanMessage, RemoveMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.runtime import Runtime
from langgraph.store.memory import InMemoryStore


@dataclass
class Caller:
    user: str


def reply(state: MessagesState, runtime: Runtime[Caller]) -> dict[str, list[AIMessage]]:
    assert runtime.store is not None
    shelf = ("facts", runtime.context.user)
    said = str(state["messages"][-1].content)
    if said.startswith("remember "):
        runtime.store.put(shelf, str(uuid4()), {"fact": said[len("remember ") :]})
    facts = [item.value["fact"] for item in runtime.store.search(shelf, limit=5)]
    return {"messages": [AIMessage(f"I know: {facts}")]}


def forget(state: MessagesState) -> dict[str, list[RemoveMessage]]:
    return {"messages": [RemoveMessage(id=old.id) for old in state["messages"][:-4] if old.id]}


builder = StateGraph(MessagesState, context_schema=Caller)
builder.add_node("reply", reply)
builder.add_node("forget", forget)
builder.add_edge(START, "reply")
builder.add_edge("reply", "forget")
graph = builder.compile(checkpointer=InMemorySaver(), store=InMemoryStore())

for thread, line in [("monday", "remember I cycle to work"), ("friday", "what do you know?")]:
    result = graph.invoke(
        {"messages": [HumanMessage(line)]}, {"configurable": {"thread_id": thread}}, context=Caller("ines")
    )
    print(result["messages"][-1].content)

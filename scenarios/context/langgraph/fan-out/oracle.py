import operator
import sys
from pathlib import Path
from typing import Annotated, TypedDict

from langgraph.cache.memory import InMemoryCache
from langgraph.config import get_stream_writer
from langgraph.graph import START, StateGraph
from langgraph.types import CachePolicy, RetryPolicy, Send


class Job(TypedDict):
    paths: list[str]
    counts: Annotated[list[int], operator.add]
    total: int


class Branch(TypedDict):
    path: str


def count_words(state: Branch) -> dict[str, list[int]]:
    get_stream_writer()(f"reading {state['path']}")
    return {"counts": [len(Path(state["path"]).read_text().split())]}


def add_up(state: Job) -> dict[str, int]:
    return {"total": sum(state["counts"])}


def spread(state: Job) -> list[Send]:
    return [Send("count_words", {"path": path}) for path in state["paths"]]


builder = StateGraph(Job)
builder.add_node(
    "count_words",
    count_words,
    retry_policy=RetryPolicy(max_attempts=4, retry_on=OSError),
    cache_policy=CachePolicy(ttl=300),
)
builder.add_node("add_up", add_up)
builder.add_conditional_edges(START, spread, ["count_words"])
builder.add_edge("count_words", "add_up")
graph = builder.compile(cache=InMemoryCache())

job: Job = {"paths": sys.argv[1:], "counts": [], "total": 0}
for part in graph.stream(job, stream_mode=["custom", "updates"]):
    print(part)

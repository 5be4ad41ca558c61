from agno.agent import Agent
from agno.db.sqlite import SqliteDb
from agno.memory import MemoryManager
from agno.models.openai import OpenAIResponses

TRAVELLER = "noor"

db = SqliteDb(db_file="travel.db")
notes = MemoryManager(
    model=OpenAIResponses(id="gpt-5-mini"),
    db=db,
    memory_capture_instructions="Note travel preferences and nothing else.",
)
agent = Agent(
    model=OpenAIResponses(id="gpt-5.2"),
    db=db,
    memory_manager=notes,
    update_memory_on_run=True,
    add_history_to_context=True,
    num_history_runs=3,
    enable_session_summaries=True,
)

for conversation, line in [
    ("spring", "I never fly, and I like sleeper trains."),
    ("spring", "Suggest a weekend away from Vienna."),
    ("autumn", "How should I get from Vienna to Rome?"),
]:
    agent.print_response(line, user_id=TRAVELLER, session_id=conversation, stream=True)

for fact in agent.get_user_memories(user_id=TRAVELLER) or []:
    print(fact.memory)

digest = agent.get_session_summary(session_id="spring")
if digest is not None:
    print(digest.summary)

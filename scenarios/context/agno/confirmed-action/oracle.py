from agno.agent import Agent
from agno.db.sqlite import SqliteDb
from agno.models.openai import OpenAIResponses
from agno.run import RunContext
from agno.tools import tool

BACKUPS = {"january", "february", "march"}


@tool(requires_confirmation=True)
def delete_backup(run_context: RunContext, backup: str) -> str:
    """Delete a backup by its name."""
    assert run_context.session_state is not None
    BACKUPS.discard(backup)
    run_context.session_state["deleted"].append(backup)
    return f"Deleted {backup}."


agent = Agent(
    model=OpenAIResponses(id="gpt-5.2"),
    tools=[delete_backup],
    db=SqliteDb(db_file="backups.db"),
    session_id="cleanup",
    session_state={"deleted": []},
)

response = agent.run("Delete the backups january and february.")
while response.is_paused:
    for pending in response.active_requirements:
        call = pending.tool_execution
        if pending.needs_confirmation and call is not None:
            if input(f"Allow {call.tool_name}({call.tool_args})? ") == "yes":
                pending.confirm()
            else:
                pending.reject()
    response = agent.continue_run(run_id=response.run_id, requirements=response.requirements)

print(response.content)
print(agent.get_session_state()["deleted"])

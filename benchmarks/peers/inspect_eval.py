"""Does the work that a JSON file describes with Inspect AI. Usage: inspect_eval.py FILE"""

import asyncio
import json
import sys
from pathlib import Path

from inspect_ai import Task, eval_async
from inspect_ai.dataset import Sample
from inspect_ai.scorer import includes
from inspect_ai.solver import generate, use_tools
from inspect_ai.tool import mcp_connection, mcp_server_stdio


async def main(work):
    server = mcp_server_stdio(name="store", **work["server"])
    # Tools listed here stay bound to this connection, so every sample uses the one process.
    async with mcp_connection(server):
        task = Task(
            dataset=[Sample(input=each["prompt"], target=each["expected"]) for each in work["questions"]],
            solver=[use_tools(await server.tools()), generate()],
            scorer=includes(),
        )
        await eval_async(
            task,
            model=f"openai-api/local/{work['model']}",
            model_base_url=work["baseUrl"],
            max_samples=1,
            max_connections=1,
            # These serve only to watch a run as it goes.
            log_realtime=False,
            score_display=False,
            ctl_server=False,
        )


asyncio.run(main(json.loads(Path(sys.argv[1]).read_text())))

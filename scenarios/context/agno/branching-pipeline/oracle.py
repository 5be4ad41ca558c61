from agno.agent import Agent
from agno.models.openai import OpenAIResponses
from agno.workflow import Condition, Loop, Parallel, Step, StepInput, StepOutput, Workflow


def stage(name: str, job: str) -> Step:
    return Step(name=name, agent=Agent(model=OpenAIResponses(id="gpt-5.2"), instructions=job))


def combine(step_input: StepInput) -> StepOutput:
    benefits = step_input.get_step_content("benefits")
    risks = step_input.get_step_content("risks")
    return StepOutput(content=f"Benefits: {benefits}\nRisks: {risks}")


def short_enough(outputs: list[StepOutput]) -> bool:
    return len(str(outputs[-1].content).split()) < 80


def mentions_contract(step_input: StepInput) -> bool:
    return "contract" in str(step_input.input).lower()


pipeline = Workflow(
    name="Proposal",
    steps=[
        Parallel(stage("benefits", "List the benefits."), stage("risks", "List the risks."), name="weigh"),
        Step(name="combine", executor=combine),
        Loop(
            name="shorten",
            steps=[stage("editor", "Halve the text.")],
            end_condition=short_enough,
            max_iterations=3,
            forward_iteration_output=True,
        ),
        Condition(
            name="legal",
            evaluator=mentions_contract,
            steps=[stage("lawyer", "Repeat the text and add a disclaimer.")],
        ),
    ],
)
pipeline.print_response("Sign a five-year contract with a single supplier.", stream=True)

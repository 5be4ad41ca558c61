import { z } from "zod";
import { PROVIDER_NAMES } from "../../bench/providers.js";
import { problem, text } from "../../bench/schema/common.js";
import { modelSchema } from "../../bench/schema/model.js";

export const llmSchema = z
  .object({
    name: text.describe("The name that scenarios call this model by."),
    provider: z.enum(PROVIDER_NAMES).exclude(["simulated"]).describe("A provider, such as gemini or ollama."),
    model: text.describe("The model's name at its provider."),
    role: z.enum(["agent", "judge"]).optional(),
    auth: z
      .object({ "api-key-env": z.string().nullish() })
      .optional()
      .describe("The variable that holds the key: {api_key_env: GEMINI_API_KEY}."),
    "base-url": modelSchema.shape["base-url"],
  })
  .refine(
    ({ provider, auth }) =>
      provider === "ollama" ||
      modelSchema.shape["api-key-env"].safeParse(auth?.["api-key-env"] || undefined).success,
    {
      ...problem(
        '"api_key_env" is not the name of a variable.',
        "Put the key in .env, and its bare name here.",
      ),
      path: ["auth", "api-key-env"],
    },
  );

export const mcpServerSchema = z.object({
  name: text.describe("The name that scenarios call this server by."),
  uri: text.describe("The address of a running server: http://127.0.0.1:3000/mcp."),
});

export const scenarioSchema = z.object({
  name: text.describe("The scenario's name."),
  "llm-agent": text.describe('The name of the model that answers, from "llms".'),
  "llm-judge": text.describe('The name of the model that grades, from "llms".'),
  "mcp-server": z.string().nullish().describe('The name of a server, from "mcp_servers".'),
  "system-prompt": z.string().nullish().describe("A system prompt for the agent."),
  prompt: text.describe("What the agent is asked."),
  "llm-judge-rubric": text.describe("What the judge is to look for."),
});

export const configSchema = z
  .object({
    llms: z.array(llmSchema).min(1).describe("Models, each with a name, a provider and a model."),
    "mcp-servers": z.array(mcpServerSchema).nullish().describe("Servers, each with a name and a uri."),
    scenarios: z.array(scenarioSchema).min(1).describe("Prompts, each with an agent, a judge and a rubric."),
  })
  .describe("A mapping with llms, mcp_servers and scenarios.");

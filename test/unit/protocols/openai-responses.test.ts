import { expect, test } from "vitest";
import { emptyReply } from "../../../src/protocols/decode.js";
import { responses } from "../../../src/protocols/openai-responses.js";

test("a recorded reply of Responses that was cut off is played back as cut off", () => {
  const reader = responses.newReader();
  const { events } = responses.write({ ...emptyReply(), finishReason: "max_output_tokens" }, {});
  for (const event of events) reader.add(event);
  expect(reader.reply.finishReason).toBe("max_output_tokens");
});

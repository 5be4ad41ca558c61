import { expect, test } from "vitest";
import { Secrets } from "../../../src/system/secrets.js";

function redactedWith(env: Record<string, string>, text: string) {
  const secrets = new Secrets();
  secrets.addFromServer({ env });
  return secrets.redact(text);
}

test.each([
  ["API_KEY_PROD", "hunter2-hunter2"],
  ["DATABASE", "host=db password=hunter2-hunter2 user=app"],
  ["DATABASE", "Server=db;Pwd=hunter2-hunter2"],
])("the secret in %s=%s is removed from what a server prints", (name, value) => {
  expect(redactedWith({ [name]: value }, "Bad login: hunter2-hunter2")).toBe("Bad login: [redacted]");
});

test("a plain word is kept, although its variable mentions a token", () => {
  expect(redactedWith({ TOKEN_MODE: "streaming" }, "It is streaming.")).toBe("It is streaming.");
});

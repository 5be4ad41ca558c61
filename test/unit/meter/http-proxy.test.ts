import { expect, test } from "vitest";
import { proxyFor } from "../../../src/meter/http-proxy.js";

test.each([
  ["https://api.model.test", "", true],
  ["https://api.model.test", "*", false],
  ["https://api.model.test", "other.test, MODEL.test", false],
  ["https://api.model.test", ".model.test", false],
  ["https://api.model.test", "*.model.test", false],
  ["https://api.model.test", "del.test", true],
  ["https://api.model.test", "model.test:443", false],
  ["https://api.model.test:8443", "model.test:443", true],
  ["https://[2001:db8::1]", "2001:db8::1", false],
  ["https://127.model.test", "", true],
  ["https://localhost:8000", "", false],
  ["https://127.0.0.2", "", false],
  ["https://[::1]", "", false],
  ["http://api.model.test", "", false],
])("%s with NO_PROXY=%j goes through HTTPS_PROXY: %s", (address, exempt, isProxied) => {
  for (const env of [
    { HTTPS_PROXY: "proxy.test:3128", NO_PROXY: exempt },
    { https_proxy: "proxy.test:3128", no_proxy: exempt },
  ]) {
    expect(proxyFor(new URL(address), env)?.address).toBe(isProxied ? "http://proxy.test:3128" : undefined);
  }
});

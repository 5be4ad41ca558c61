// A scripted model server as a process of its own. Usage: model-server.mjs PORT NAME
// It notes its life in ./events, and dies in mid-request if it finds a file ./die.
import { appendFileSync, existsSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const [port, name] = process.argv.slice(2);
const note = (what) => appendFileSync("events", `${what} ${name}\n`);

createServer(async (request, response) => {
  response.setHeader("content-type", "application/json");
  if (request.method === "GET") return response.end(JSON.stringify({ data: [{ id: name }] }));
  const isTrial = !(await text(request)).includes("Say OK.");
  if (isTrial && existsSync("die")) {
    rmSync("die");
    process.exit(1);
  }
  if (isTrial) note("trial");
  while (isTrial && existsSync("hold")) await new Promise((resume) => setTimeout(resume, 20));
  response.end(JSON.stringify({ model: name, choices: [{ message: { content: "done" } }] }));
}).listen(port, "127.0.0.1", () => {
  note("up");
  console.log(`${name} is listening, with the key ${process.env.SERVER_KEY}`);
});
process.on("SIGTERM", () => {
  note("down");
  process.exit();
});

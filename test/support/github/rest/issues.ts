import { found, page, Violation } from "../http.js";
import { type Issue, REPO_URL, type State } from "../state.js";
import type { Call, Handlers } from "./call.js";

const MAX_BODY = 65_536;
const MAX_TITLE = 256;

// The OpenAPI description has neither limit.
function limit(field: string, text: unknown, max: number): void {
  if (typeof text === "string" && [...text].length > max) {
    throw new Violation(422, `${field} is too long (maximum is ${max} characters)`);
  }
}

function commentText({ body }: Call): string {
  const text = String(body.body);
  if (text.trim() === "") throw new Violation(422, "body cannot be blank");
  limit("body", text, MAX_BODY);
  return text;
}

function issueFields({ body }: Call): Partial<Issue> {
  limit("title", body.title, MAX_TITLE);
  limit("body", body.body, MAX_BODY);
  const labels = (body.labels as (string | { name: string })[] | undefined)?.map((label) => ({
    name: typeof label === "string" ? label : label.name,
  }));
  return { ...body, ...(labels && { labels }) };
}

/** To GitHub every pull request is an issue too, and a client that lists issues has to skip them. */
function issuesAndPulls(state: State): Issue[] {
  const pulls = state.pulls.map(({ number, branch }): Issue & { pull_request: object } => ({
    number,
    title: branch,
    body: null,
    state: "open",
    labels: [],
    user: { login: "contributor", type: "User" },
    html_url: `${REPO_URL}/pull/${number}`,
    pull_request: { html_url: `${REPO_URL}/pull/${number}` },
  }));
  return [...state.issues, ...pulls];
}

const threadOf = ({ state, params }: Call) =>
  found(issuesAndPulls(state).find(({ number }) => number === params.issue_number)).number;

const commentOf = ({ state, params }: Call) =>
  found(state.comments.find(({ id }) => id === params.comment_id));

export const issues: Handlers = {
  "issues/list-comments": (call) => {
    const thread = threadOf(call);
    const comments = call.state.comments.filter(({ issue }) => issue === thread);
    return page(comments, call.url);
  },
  "issues/create-comment": (call) => ({
    status: 201,
    body: call.state.addComment(threadOf(call), commentText(call), call.user),
  }),
  "issues/update-comment": (call) => ({
    status: 200,
    body: Object.assign(commentOf(call), { body: commentText(call) }),
  }),
  "issues/delete-comment": (call) => {
    call.state.comments.splice(call.state.comments.indexOf(commentOf(call)), 1);
    return { status: 204 };
  },
  "issues/list-for-repo": ({ state, url }) => {
    const { state: wanted = "open", creator, labels, direction } = Object.fromEntries(url.searchParams);
    const names = labels ? labels.split(",") : [];
    const matches = issuesAndPulls(state)
      .filter((issue) => wanted === "all" || issue.state === wanted)
      .filter((issue) => !creator || issue.user.login === creator)
      .filter((issue) => names.every((name) => issue.labels.some((label) => label.name === name)))
      .sort((a, b) => (direction === "asc" ? a.number - b.number : b.number - a.number));
    return page(matches, url);
  },
  "issues/create": (call) => ({
    status: 201,
    body: call.state.addIssue({ ...issueFields(call), title: String(call.body.title), user: call.user }),
  }),
  "issues/update": (call) => {
    const issue = found(call.state.issues.find(({ number }) => number === call.params.issue_number));
    return { status: 200, body: Object.assign(issue, issueFields(call)) };
  },
};

// The page's API. Every call is safe to repeat, so one that fails in passing is tried again.

const KEY = "socialbot.visitor";
const WAITS_MS = [400, 1200, 3000];
const PATIENCE_MS = 30000;

class Failure extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
    this.isPassing = !status || status === 408 || status === 429 || status >= 500;
  }
}

// Where the browser blocks storage, the id lasts as long as the page.
let unstored = null;

function storedVisitor() {
  try {
    return unstored ?? localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

async function newVisitor() {
  const { visitor } = await request("POST", "web/visitors");
  try {
    localStorage.setItem(KEY, visitor);
  } catch {
    unstored = visitor;
  }
  return visitor;
}

async function request(method, path, body, visitor = "") {
  let response, text;
  try {
    // A page opened as http://name:token@host may not fetch a URL that holds them.
    response = await fetch(new URL(path, location.origin + location.pathname), {
      method,
      headers: { "Content-Type": "application/json", "X-Visitor": visitor },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    text = await response.text();
  } catch {
    throw new Failure("The server cannot be reached.");
  }
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const data = isJson && text ? JSON.parse(text) : null;
  if (response.ok) return data;
  throw new Failure(data?.detail ?? `The server answered ${response.status}.`, response.status);
}

async function asVisitor(method, path, body) {
  try {
    return await request(method, path, body, storedVisitor() ?? (await newVisitor()));
  } catch (failure) {
    if (failure.status !== 403) throw failure;
    return request(method, path, body, await newVisitor());
  }
}

async function call(method, path, body) {
  for (const wait of WAITS_MS) {
    try {
      return await asVisitor(method, path, body);
    } catch (failure) {
      if (!failure.isPassing) throw failure;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
  return asVisitor(method, path, body);
}

// crypto.randomUUID is missing on plain HTTP.
export const newMessageId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function say(text, id) {
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return call("POST", "web/turns", { text, message_id: id, timezone });
}

export const transcript = () => call("GET", "web/turns?last=100");
export const rate = (id, liked) => call("PUT", "web/thumbs", { message_id: id, liked });
export const forget = () => call("DELETE", "web/turns");

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";

/** Repeats `attempt` until it stops throwing, for up to half a minute. */
export async function eventually(attempt, tries = 150) {
  try {
    return await attempt();
  } catch (error) {
    if (tries === 0) throw error;
    await setTimeout(200);
    return eventually(attempt, tries - 1);
  }
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Opens a browser that Playwright cannot drive: a stock build, through its own WebDriver. */
export async function openBrowser(program, capabilities) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  async function send(method, path, body) {
    const headers = { "content-type": "application/json" };
    const request = { method, headers, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  const opened = await eventually(() => send("GET", "/status"))
    .then(() => send("POST", "/session", { capabilities: { alwaysMatch: capabilities } }))
    .catch((error) => {
      driver.kill();
      throw error;
    });
  const session = `/session/${opened.sessionId}`;
  const post = (path, body = {}) => send("POST", session + path, body);
  const find = async (value) =>
    `/element/${Object.values(await post("/element", { using: "css selector", value }))}`;
  return {
    version: `${opened.capabilities.browserName} ${opened.capabilities.browserVersion}`,
    open: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    back: () => post("/back"),
    address: () => send("GET", `${session}/url`),
    run: (script) => post("/execute/sync", { script, args: [] }),
    click: async (selector) => post(`${await find(selector)}/click`),
    type: async (selector, text) => post(`${await find(selector)}/value`, { text }),
    text: async (selector) => send("GET", `${session}${await find(selector)}/text`),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session).finally(() => driver.kill()),
  };
}

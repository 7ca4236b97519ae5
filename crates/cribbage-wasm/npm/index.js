import load from "./core.js";

export { advise, count, explain, parse, peg } from "./core.js";

export default async function init() {
  await load();
}

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

export const SUB_PATH = "/games/cribbage/";

/** A plain static host with the site under a sub-path. `publish` swaps in another folder. */
export async function host(folder = "dist/site") {
  let files;
  const publish = (next) => {
    files = sirv(next, { dev: true, gzip: true });
  };
  publish(folder);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, publish, close };
}

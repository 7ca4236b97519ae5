import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { initSync } from "../../dist/npm/core.js";
import init, { advise, count } from "../../dist/npm/node.js";
import { randomDeal } from "./brute-force.js";
import { seeded } from "./random.js";

await init();

/** The gzipped bytes of each file that a visit downloads. The PNG icons come later, for installing. */
export function downloads(site = "dist/site") {
  const files = readdirSync(site, { recursive: true }).filter(
    (file) => statSync(join(site, file)).isFile() && !/\.(png|br)$/.test(file),
  );
  return files.map((file) => [file, gzipSync(readFileSync(join(site, file)), { level: 9 }).length]);
}

/** The package's wasm memory in bytes, after 1,000 mixed calls and after 100,000 more. */
export function memoryUse() {
  // Once the module is loaded, this gives its exports.
  const { memory } = initSync();
  const random = seeded(3);
  return [1000, 100_000].map((calls) => {
    for (let call = 0; call < calls; call++) {
      const deal = randomDeal(random);
      if (call % 50 === 0) advise(deal, { score: [random(121), random(121)] });
      else if (call % 2 === 0) advise(deal);
      else count(deal.slice(2), deal[0]);
    }
    return memory.buffer.byteLength;
  });
}

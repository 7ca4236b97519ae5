// Projects that use ours as a stranger would, from outside the checkout.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

const scratch = mkdtempSync(join(tmpdir(), "fifteen-two-"));
after(() => rmSync(scratch, { recursive: true }));

export const env = { ...process.env, CARGO_TARGET_DIR: resolve("target/outside") };
export const run = (command, cwd) =>
  execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();

/** Writes these files to a new folder, and returns it. */
export function project(name, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, file)), { recursive: true });
    writeFileSync(join(scratch, name, file), text);
  }
  return join(scratch, name);
}

/** The URL of a git repository that holds the sources as they are now, committed or not. */
export function repository() {
  const folder = join(scratch, "repository");
  if (!existsSync(folder)) {
    const parts = [".cargo", ".gitignore", "Cargo.toml", "Cargo.lock", "crates"];
    const sources = { recursive: true, filter: (path) => !path.endsWith("fuzz") };
    for (const part of [...parts, "package.json", "package-lock.json"]) {
      cpSync(part, join(folder, part), sources);
    }
    const commit = "git -c user.name=test -c user.email=test@example.org commit -m test";
    run(`git init && git add . && ${commit}`, folder);
  }
  return pathToFileURL(folder);
}

export function usePackage(name, source) {
  const folder = project(name, {
    "package.json": '{ "type": "module" }',
    "use.ts": `
      import init, * as api from "fifteen-two";
      await init();
      const total: number = api.count("4C 5D 5H 6S", "9C").total;
      // @ts-expect-error: the types must be real, not any.
      () => api.advise("", { crib: true });
      const { discard } = api.advise("4C 5D 6S TH TC JD", { crib: "mine" }).throws[0];
      console.log(total, discard.join(" "), Object.keys(api).join());`,
  });
  run(`npm install --prefer-offline --no-audit ${source(folder)}`, folder);
  run(
    `"${resolve("node_modules/.bin/tsc")}" --strict --module nodenext --target es2022 use.ts`,
    folder,
  );
  assert.equal(
    run("node use.js", folder),
    "14 4C 6S advise,advisePeg,count,default,explain,parse,peg,review,totals",
  );
}

export function useCrates(name, dependencies) {
  const folder = project(name, {
    "Cargo.toml": `[package]\nname = "${name}"\nedition = "2024"\n${dependencies}`,
    "src/main.rs": `
      use cribbage::{Show, Variant};
      use cribbage_advisor::{Crib, Deal};
      fn main() -> Result<(), Box<dyn std::error::Error>> {
          let total = Show::hand("4C 5D 5H 6S".parse()?, "9C".parse()?)?.total();
          let deal = Deal::new("4C 5D 6S TH TC JD".parse()?, Crib::Mine, Variant::TwoPlayer)?;
          println!("{total}, {}, {}", deal.basic()[0].discard, deal.expert(None)?[0].discard);
          Ok(())
      }`,
  });
  assert.equal(run("cargo run --quiet", folder), "14, 4C 6S, TH TC");
}

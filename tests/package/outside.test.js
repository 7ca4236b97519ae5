// The packages as a stranger gets them, used from outside the checkout.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { env, project, repository, run } from "../support/outside.js";

function usePackage(name, source) {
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
  run(`npm install --prefer-offline --no-audit "${source(folder)}"`, folder);
  run(
    `"${resolve("node_modules/.bin/tsc")}" --strict --module nodenext --target es2022 use.ts`,
    folder,
  );
  assert.equal(
    run("node use.js", folder),
    "14 4C 6S advise,advisePeg,count,default,explain,parse,peg,review",
  );
}

test("the npm tarball works in Node, with its types", () => {
  usePackage(
    "tarball",
    (folder) => `./${run(`npm pack "${resolve("dist/npm")}" --silent`, folder)}`,
  );
});

test("the npm package builds itself when installed from a git URL", () => {
  usePackage("from-git", () => `git+${repository()}`);
});

function useCrates(name, dependencies) {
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

test("the crates work from cargo package", () => {
  run("cargo package --package cribbage --package cribbage-advisor --allow-dirty --no-verify");
  const packed = join(env.CARGO_TARGET_DIR, "package");
  for (const file of readdirSync(packed).filter((name) => name.endsWith(".crate"))) {
    const folder = project(file.replace(/-\d.*/, ""), { ".keep": "" });
    run(`tar --extract --strip-components 1 --file "${join(packed, file)}"`, folder);
  }
  const [rules, advisor] = ["cribbage", "cribbage-advisor"].map(
    (name) => `${name} = { path = "../${name}" }\n`,
  );
  useCrates("packaged", `[dependencies]\n${rules}${advisor}[patch.crates-io]\n${rules}`);
});

test("the crates work from a git URL", () => {
  const source = `{ git = "${repository()}" }`;
  useCrates("cloned", `[dependencies]\ncribbage = ${source}\ncribbage-advisor = ${source}`);
});

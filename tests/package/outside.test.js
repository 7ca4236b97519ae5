// The packages as a stranger gets them, used from outside the checkout.
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { env, project, run, useCrates, usePackage } from "../support/outside.js";

test("the npm tarball works in Node, with its types", () => {
  usePackage(
    "tarball",
    (folder) => `./${run(`npm pack "${resolve("dist/npm")}" --silent`, folder)}`,
  );
});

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

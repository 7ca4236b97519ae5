// The packages from a git URL, which compiles everything afresh.
import { test } from "node:test";
import { repository, useCrates, usePackage } from "../support/outside.js";

test("the npm package builds itself when installed from a git URL", () => {
  usePackage("from-git", () => `--allow-git=root "git+${repository()}"`);
});

test("the crates work from a git URL", () => {
  const source = `{ git = "${repository()}" }`;
  useCrates("cloned", `[dependencies]\ncribbage = ${source}\ncribbage-advisor = ${source}`);
});

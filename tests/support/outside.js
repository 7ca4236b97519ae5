// Projects that use ours as a stranger would, from outside the checkout.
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

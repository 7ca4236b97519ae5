//! The project's commands. Each installs what it needs, and says what it is doing.

mod build;
mod tools;

use std::path::Path;

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

const USAGE: &str = "\
Usage: cargo xtask <command>

  serve      build the page and serve it; further arguments go to `vite preview`
  build      write dist/site and dist/npm
  package    write dist/npm alone
  test       run the Rust, package and browser tests
  sweep      run the long tests: random taps in a browser, and installs from git
  lint       run rustfmt, clippy, Biome and tsc
  bench      measure speed, size and memory
  browsers   check the page in real WebKit and Firefox
  types      renew the TypeScript types made from the Rust structs
  pictures   renew the suits' font, the icons and the README's pictures";

fn main() -> Result<()> {
    let shell = &Shell::new()?;
    shell.change_dir(
        Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("no project root")?,
    );
    let mut arguments = std::env::args().skip(1);
    match arguments.next().as_deref() {
        Some("serve") => {
            build::all(shell)?;
            step("Serving dist/site");
            tools::npx(shell, "vite").arg("preview").args(arguments).run()?;
        }
        Some("build") => build::all(shell)?,
        Some("package") => {
            // An install from git gets here through npm, which is using its own node_modules.
            if shell.var_os("npm_lifecycle_event").is_none() {
                tools::node_modules(shell)?;
            }
            build::package(shell, &tools::wasm_toolchain(shell)?)?;
        }
        Some("test") => test(shell)?,
        Some("sweep") => sweep(shell)?,
        Some("lint") => lint(shell)?,
        Some("bench") => {
            with_browser(shell)?;
            step("Measuring");
            cmd!(shell, "cargo bench --quiet --package cribbage-advisor --bench advice").run()?;
            cmd!(shell, "node tests/bench/package.js").run()?;
            cmd!(shell, "node tests/bench/page.js").run()?;
            cmd!(shell, "node tests/bench/arrival.js").run()?;
            cmd!(shell, "node tests/bench/storage.js").run()?;
        }
        Some("browsers") => {
            build::all(shell)?;
            tools::webkit_and_firefox(shell)?;
            cmd!(shell, "xvfb-run --auto-servernum node --test tests/other-browsers.js").run()?;
        }
        Some("types") => {
            cmd!(shell, "cargo test --package cribbage-wasm --package fifteen-two-app types")
                .env("UPDATE_EXPECT", "1")
                .run()?;
        }
        Some("pictures") => {
            tools::node_modules(shell)?;
            cmd!(shell, "node tests/suits-font.js").run()?;
            with_browser(shell)?;
            cmd!(shell, "node tests/pictures.js").run()?;
        }
        _ => bail!("{USAGE}"),
    }
    Ok(())
}

fn test(shell: &Shell) -> Result<()> {
    step("Running the Rust tests");
    cmd!(shell, "cargo test --workspace --locked").run()?;
    with_browser(shell)?;
    step("Running the package tests");
    let tests = shell.read_dir("tests/package")?;
    cmd!(shell, "node --test {tests...}").quiet().run()?;
    step("Running the browser tests");
    browser_tests(shell, "--grep-invert")
}

fn sweep(shell: &Shell) -> Result<()> {
    with_browser(shell)?;
    step("Running the long tests");
    let tests = shell.read_dir("tests/sweep")?;
    cmd!(shell, "node --test {tests...}").quiet().run()?;
    browser_tests(shell, "--grep")
}

/// Runs those that are tagged as sweeps, or those that are not.
fn browser_tests(shell: &Shell, filter: &str) -> Result<()> {
    Ok(tools::npx(shell, "playwright")
        .args(["test", "--config", "tests", filter, "@sweep"])
        .run()?)
}

fn lint(shell: &Shell) -> Result<()> {
    step("Checking the Rust");
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --workspace --all-targets --locked -- --deny warnings").run()?;
    // The page's types include those that wasm-bindgen writes.
    build::all(shell)?;
    step("Checking the TypeScript, JavaScript and CSS");
    tools::npx(shell, "biome").args(["ci", "--error-on-warnings"]).run()?;
    for project in ["www", "www/worker"] {
        tools::npx(shell, "tsc").args(["--project", project]).run()?;
    }
    Ok(())
}

fn with_browser(shell: &Shell) -> Result<()> {
    build::all(shell)?;
    tools::chromium(shell)
}

fn step(doing: &str) {
    eprintln!("\n==> {doing}");
}

//! Finds the programs that the commands need, and installs those that are missing.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use which::which;
use xshell::{Cmd, Shell, cmd};

use crate::step;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// The publishing workflow pins the same one.
const CONDA_RUST: &str = "1.96.0";
const CONDA_PROGRAMS: &str = if cfg!(windows) { r"Library\bin" } else { "bin" };
/// npm's programs are batch files on Windows.
const SCRIPT: &str = if cfg!(windows) { ".cmd" } else { "" };

/// A Rust that can build for wasm.
pub struct Toolchain {
    /// The `PATH` on which it comes first.
    pub path: OsString,
}

pub fn wasm_toolchain(shell: &Shell) -> Result<Toolchain> {
    let path = env::var_os("PATH").unwrap_or_default();
    let libraries = cmd!(shell, "rustc --print target-libdir --target {WASM_TARGET}").read()?;
    if Path::new(&libraries).exists() {
        step("Using the active Rust, which has the wasm target");
    } else if which("micromamba").is_ok() {
        step("The active Rust has no wasm target, so using conda-forge's, through micromamba");
        let packages =
            [format!("rust={CONDA_RUST}"), format!("rust-std-{WASM_TARGET}={CONDA_RUST}")];
        let programs = conda(shell, &format!("rust-{CONDA_RUST}"), &packages)?;
        return Ok(Toolchain { path: first_on_path(programs)? });
    } else {
        step("Adding the wasm target with rustup");
        cmd!(shell, "rustup target add {WASM_TARGET}").run()?;
    }
    Ok(Toolchain { path })
}

pub fn node_modules(shell: &Shell) -> Result<()> {
    let (lock, installed) = (shell.read_file("package-lock.json")?, "node_modules/.installed-from");
    if !shell.read_file(installed).is_ok_and(|before| before == lock) {
        step("Installing the npm packages");
        // The project's own `prepare` script would start this program again.
        let install = npm(shell).args(["ci", "--ignore-scripts"]);
        install.run().context("Node 20.19, or 22.12 or later, is needed, with npm")?;
        shell.write_file(installed, lock)?;
    }
    Ok(())
}

pub fn npm(shell: &Shell) -> Cmd<'_> {
    shell.cmd(format!("npm{SCRIPT}"))
}

/// One of the programs in `node_modules`.
pub fn npx<'a>(shell: &'a Shell, program: &str) -> Cmd<'a> {
    shell.cmd(shell.current_dir().join(format!("node_modules/.bin/{program}{SCRIPT}")))
}

/// Sets `CHROMIUM` for the tests, unless they are to use Playwright's own browser.
pub fn chromium(shell: &Shell) -> Result<()> {
    if shell.var_os("CHROMIUM").is_some() {
        return Ok(());
    }
    if which("chromium").is_err() && can_use_apt(shell) {
        apt(shell, &["chromium"])?;
    }
    match which("chromium") {
        Ok(browser) => shell.set_var("CHROMIUM", browser),
        Err(_) => {
            step("Installing Playwright's Chromium");
            npx(shell, "playwright").args(["install", "chromium"]).run()?;
        }
    }
    Ok(())
}

/// Puts WebKit, Firefox, their WebDrivers and a virtual screen on the `PATH`.
pub fn webkit_and_firefox(shell: &Shell) -> Result<()> {
    let packages = ["webkit2gtk-driver", "firefox-esr", "xvfb", "xauth"];
    if ["WebKitWebDriver", "firefox", "xvfb-run", "xauth"]
        .iter()
        .any(|program| which(program).is_err())
    {
        ensure!(can_use_apt(shell), "Install these Debian packages first: {}", packages.join(" "));
        apt(shell, &packages)?;
    }
    if which("geckodriver").is_err() {
        let programs = if which("micromamba").is_ok() {
            conda(shell, "geckodriver", &["geckodriver".into()])?
        } else {
            cmd!(shell, "cargo install geckodriver --root target/tools/geckodriver").run()?;
            shell.current_dir().join("target/tools/geckodriver/bin")
        };
        shell.set_var("PATH", first_on_path(programs)?);
    }
    Ok(())
}

/// Installs conda-forge packages under `target/`, once, and returns the folder of their programs.
fn conda(shell: &Shell, name: &str, packages: &[String]) -> Result<PathBuf> {
    let prefix = shell.current_dir().join("target/tools").join(name);
    let done = prefix.join(".installed");
    if !done.exists() {
        shell.remove_path(&prefix)?;
        cmd!(
            shell,
            "micromamba create --yes --quiet --prefix {prefix} --channel conda-forge {packages...}"
        )
        .run()?;
        shell.write_file(done, "")?;
    }
    Ok(prefix.join(CONDA_PROGRAMS))
}

fn first_on_path(folder: PathBuf) -> Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths([folder].into_iter().chain(env::split_paths(&path)))?)
}

fn can_use_apt(shell: &Shell) -> bool {
    which("apt-get").is_ok() && cmd!(shell, "id -u").read().is_ok_and(|user| user == "0")
}

fn apt(shell: &Shell, packages: &[&str]) -> Result<()> {
    step(&format!("Installing {} with apt", packages.join(", ")));
    cmd!(shell, "apt-get update -qq").run()?;
    Ok(cmd!(shell, "apt-get install -qq --yes {packages...}")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()?)
}

#[test]
fn the_workflow_pins_the_same_rust() {
    let workflow = include_str!("../../../.github/workflows/pages.yml");
    assert!(workflow.contains(&format!("rustup default {CONDA_RUST}\n")));
}

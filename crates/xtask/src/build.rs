//! From source to `dist/`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{step, tools};

/// Writes `dist/npm` and `dist/site`.
pub fn all(shell: &Shell) -> Result<()> {
    tools::node_modules(shell)?;
    let cargo = tools::wasm_toolchain(shell)?;
    let package = bindings(shell, &cargo, "cribbage-wasm", "api")?;
    bindings(shell, &cargo, "fifteen-two-page", "page")?;

    step("Writing dist/npm");
    shell.remove_path("dist/npm")?;
    shell.create_dir("dist/npm")?;
    let built = ["core.js", "core_bg.wasm"].map(|file| package.join(file));
    for file in shell.read_dir("crates/cribbage-wasm/npm")?.iter().chain(&built) {
        shell.copy_file(file, "dist/npm")?;
    }

    step("Writing dist/site");
    Ok(tools::npx(shell, "vite").args(["build", "--logLevel", "warn"]).run()?)
}

/// Compiles a crate under a profile. Returns the folder that holds the module and its JavaScript.
fn bindings(
    shell: &Shell,
    toolchain: &tools::Toolchain,
    package: &str,
    profile: &str,
) -> Result<PathBuf> {
    step(&format!("Compiling {package} to WebAssembly"));
    // Its own target folder, or two compilers would keep rebuilding each other's output.
    let target = tools::WASM_TARGET;
    cmd!(shell, "cargo rustc --locked --package {package} --crate-type cdylib --profile {profile}")
        .args(["--target", target])
        .args(["--target-dir", "target/wasm"])
        .env("PATH", &toolchain.path)
        .run()?;
    let module = package.replace('-', "_");
    let compiled =
        shell.read_binary_file(format!("target/wasm/{target}/{profile}/{module}.wasm"))?;

    let folder = shell.current_dir().join(Path::new("target").join(profile));
    let made_from = folder.join("made-from");
    if shell.read_binary_file(&made_from).is_ok_and(|before| before == compiled) {
        return Ok(folder);
    }
    shell.remove_path(&folder)?;
    Bindgen::new()
        .input_bytes("core", compiled.clone())
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_producers_section(true)
        .generate(&folder)?;
    let module = folder.join("core_bg.wasm");
    tools::npx(shell, "wasm-opt").args(["-Oz", "--output"]).args([&module, &module]).run()?;
    shell.write_file(made_from, compiled)?;
    Ok(folder)
}

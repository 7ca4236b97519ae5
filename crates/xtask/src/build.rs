//! From source to `dist/`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{step, tools};

/// Writes `dist/npm` and `dist/site`.
pub fn all(shell: &Shell) -> Result<()> {
    tools::node_modules(shell)?;
    let toolchain = tools::wasm_toolchain(shell)?;
    package(shell, &toolchain)?;
    bindings(shell, &toolchain, "fifteen-two-page", "page")?;

    step("Writing dist/site");
    Ok(tools::npx(shell, "vite").args(["build", "--logLevel", "warn"]).run()?)
}

/// Writes `dist/npm`.
pub fn package(shell: &Shell, toolchain: &tools::Toolchain) -> Result<()> {
    let module = bindings(shell, toolchain, "cribbage-wasm", "api")?;

    step("Writing dist/npm");
    shell.remove_path("dist/npm")?;
    shell.create_dir("dist/npm")?;
    let built = ["core.js", "core_bg.wasm"].map(|file| module.join(file));
    for file in shell.read_dir("crates/cribbage-wasm/npm")?.iter().chain(&built) {
        shell.copy_file(file, "dist/npm")?;
    }

    // The manifest is at the top of the repository, because an install from git looks only there.
    let manifest = shell.read_file("package.json")?.replace("./dist/npm/", "./");
    shell.write_file("dist/npm/package.json", manifest)?;
    let _inside = shell.push_dir("dist/npm");
    let for_building = ["private", "files", "scripts", "devDependencies"];
    Ok(tools::npm(shell).args(["pkg", "delete"]).args(for_building).run()?)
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

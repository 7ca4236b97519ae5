//! From source to `dist/`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{step, tools};

/// Each of these leaves the gzipped module smaller than `-Oz` alone does. Low memory is the far end
/// of Rust's stack, which nothing here comes near.
const WASM_OPT: &str = "--low-memory-unused --skip-pass=memory-packing \
    --one-caller-inline-max-function-size=200 --flatten --rereloop -Oz --gufa -Oz \
    --strip-target-features --output";

/// Writes `dist/npm` and `dist/site`.
pub fn all(shell: &Shell) -> Result<()> {
    tools::node_modules(shell)?;
    let cargo = tools::wasm_toolchain(shell)?;
    let package = bindings(shell, &cargo, "api")?;
    bindings(shell, &cargo, "page")?;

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

/// Builds one face of `cribbage-wasm`, so that the page does not download the API, nor a program
/// the page. Returns the folder that holds the module and its JavaScript.
fn bindings(shell: &Shell, toolchain: &tools::Toolchain, feature: &str) -> Result<PathBuf> {
    step(&format!("Compiling the {feature} to WebAssembly"));
    // Its own target folder, or two compilers would keep rebuilding each other's output.
    let target = tools::WASM_TARGET;
    cmd!(
        shell,
        "cargo rustc --locked --package cribbage-wasm --crate-type cdylib --profile {feature}"
    )
    .args(["--target", target])
    .args(["--target-dir", "target/wasm", "--no-default-features", "--features", feature])
    .env("PATH", &toolchain.path)
    .run()?;
    let compiled =
        shell.read_binary_file(format!("target/wasm/{target}/{feature}/cribbage_wasm.wasm"))?;

    let folder = shell.current_dir().join(Path::new("target").join(feature));
    let (made_from, inputs) = (folder.join("made-from"), [WASM_OPT.as_bytes(), &compiled].concat());
    if shell.read_binary_file(&made_from).is_ok_and(|before| before == inputs) {
        return Ok(folder);
    }
    shell.remove_path(&folder)?;
    Bindgen::new()
        .input_bytes("core", compiled)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_producers_section(true)
        .generate(&folder)?;
    let module = folder.join("core_bg.wasm");
    tools::npx(shell, "wasm-opt").args(WASM_OPT.split(' ')).args([&module, &module]).run()?;
    shell.write_file(made_from, inputs)?;
    Ok(folder)
}

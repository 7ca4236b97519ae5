//! From source to `dist/`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{step, tools};

/// One WebAssembly module.
struct Module {
    package: &'static str,
    profile: &'static str,
    /// For cargo.
    features: &'static [&'static str],
    /// The folder of `target` that it goes in, with its JavaScript.
    folder: &'static str,
    /// For wasm-opt, besides `-Oz`.
    options: &'static [&'static str],
}

/// A second round finds a little more. Like functions compress best side by side, and not inlined.
/// The lowest addresses are the far end of the stack.
const FOR_DOWNLOAD: &[&str] = &[
    "--gufa",
    "-Oz",
    "--reorder-functions-by-name",
    "--skip-pass=inlining-optimizing",
    "--low-memory-unused",
];

const API: Module =
    Module { package: "cribbage-wasm", profile: "api", features: &[], folder: "api", options: &[] };
const PAGE: Module = Module {
    package: "fifteen-two-page",
    profile: "page",
    features: &[],
    folder: "page",
    options: FOR_DOWNLOAD,
};
const PREVIEW: Module = Module { features: &["--no-default-features"], folder: "preview", ..PAGE };

/// Writes `dist/npm` and `dist/site`.
pub fn all(shell: &Shell) -> Result<()> {
    tools::node_modules(shell)?;
    let toolchain = tools::wasm_toolchain(shell)?;
    package(shell, &toolchain)?;
    bindings(shell, &toolchain, PREVIEW)?;
    bindings(shell, &toolchain, PAGE)?;

    step("Writing dist/site");
    Ok(tools::npx(shell, "vite").args(["build", "--logLevel", "warn"]).run()?)
}

/// Writes `dist/npm`.
pub fn package(shell: &Shell, toolchain: &tools::Toolchain) -> Result<()> {
    let module = bindings(shell, toolchain, API)?;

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

/// Compiles a module, and returns its folder.
fn bindings(shell: &Shell, toolchain: &tools::Toolchain, module: Module) -> Result<PathBuf> {
    let Module { package, profile, features, folder, options } = module;
    step(&format!("Compiling the {folder} module to WebAssembly"));
    // Its own target folder, or two compilers would keep rebuilding each other's output.
    let target = tools::WASM_TARGET;
    cmd!(shell, "cargo rustc --locked --package {package} --crate-type cdylib --profile {profile}")
        .args(features)
        .args(["--target", target])
        .args(["--target-dir", "target/wasm"])
        .env("PATH", &toolchain.path)
        .run()?;
    let module = package.replace('-', "_");
    let compiled =
        shell.read_binary_file(format!("target/wasm/{target}/{profile}/{module}.wasm"))?;

    let folder = shell.current_dir().join(Path::new("target").join(folder));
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
    tools::npx(shell, "wasm-opt")
        .arg("-Oz")
        .args(options)
        .arg("--output")
        .args([&module, &module])
        .run()?;
    shell.write_file(made_from, compiled)?;
    Ok(folder)
}

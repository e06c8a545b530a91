//! `wasm-bindgen --target web`, without the long build of that program. Being in the workspace,
//! it shares the lock file, and so always has the version that the editor was compiled with.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        return Err("usage: castrale-bind MODULE.wasm FOLDER NAME".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name(&name.to_string_lossy())
        .web(true)?
        .typescript(true)
        .demangle(false)
        .remove_name_section(std::env::var_os("KEEP_NAMES").is_none())
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}

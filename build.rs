//! Gathers the bundled data, so that a new tile, template, scenario or page needs no change in Rust.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDERS: [&str; 3] = ["assets", "scenarios", "templates"];
/// What a browser fetches after the first map. Whatever reads these asks `bundled::is_whole` first.
const LATER: [&str; 2] = ["assets/fonts/CharisSIL-Regular.ttf", "docs/"];

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let mut files = Vec::new();
    for folder in FOLDERS {
        collect(&root, folder, &mut files)?;
    }
    files.retain(|file| !file.ends_with(".md"));
    add_manual(&root, &mut files)?;
    files.sort();
    let (mut first, mut later, mut table) = (Vec::new(), Vec::new(), String::from("&["));
    for file in files {
        let (part, bytes) = match LATER.iter().any(|start| file.starts_with(start)) {
            true => ("Later", &mut later),
            false => ("First", &mut first),
        };
        let start = bytes.len();
        bytes.extend(fs::read(root.join(&file))?);
        table += &format!("({file:?}, (Part::{part}, {start}..{})),\n", bytes.len());
    }
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("bundled.rs"), table + "]")?;
    fs::write(folder.join("First.bin"), first)?;
    fs::write(folder.join("Later.bin"), later)?;
    name_the_browsers_builds()
}

/// Its page is built with the window, and its worker without.
fn name_the_browsers_builds() -> Result<(), Box<dyn Error>> {
    println!("cargo::rustc-check-cfg=cfg(browser_page, browser_worker)");
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        match env::var_os("CARGO_FEATURE_GUI") {
            Some(_) => println!("cargo::rustc-cfg=browser_page"),
            None => println!("cargo::rustc-cfg=browser_worker"),
        }
    }
    Ok(())
}

/// The pages for game masters, which are those that exist in French too.
fn add_manual(root: &Path, files: &mut Vec<String>) -> Result<(), Box<dyn Error>> {
    let mut french = Vec::new();
    collect(root, "docs/fr", &mut french)?;
    french.retain(|page| page.ends_with(".md"));
    files.extend(french.iter().map(|page| page.replace("/fr/", "/")));
    files.extend(french);
    for page in files.iter().filter(|file| file.ends_with(".md")) {
        println!("cargo::rerun-if-changed={page}");
    }
    // A browser fetches each when it is shown.
    if env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32" {
        collect(root, "docs/pictures", files)?;
    }
    Ok(())
}

fn collect(root: &Path, folder: &str, files: &mut Vec<String>) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    for entry in fs::read_dir(root.join(folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = format!("{folder}/{name}");
        if entry.file_type()?.is_dir() {
            collect(root, &path, files)?;
        } else if !name.starts_with('.') {
            files.push(path);
        }
    }
    Ok(())
}

//! Writes a plan's outputs as files, and clears away those of an earlier export.

use std::path::{Path, PathBuf};

use super::plan::Output;
use super::series::is_sealed;
use super::{Format, Plan};
use crate::host::{EntryKind, Host, Progress, folder_of, next_slice};
use crate::lang::{Problem, Result, msg};

#[derive(Clone, Debug, Default)]
pub struct Exported {
    /// One for each output, in order.
    pub files: Vec<PathBuf>,
    /// Of an earlier export's series.
    pub removed: Vec<PathBuf>,
    /// Files that could pass for part of this export, and were left.
    pub warnings: Vec<Problem>,
}

/// The ending of the name chooses it.
pub fn format_of(path: &Path) -> Result<Format> {
    let ending = path.extension().and_then(|ending| ending.to_str());
    let format = ending.and_then(Format::of_ending);
    format.ok_or_else(|| Problem::from(msg!("export-unknown-format")).in_file(path))
}

/// Each output is named after `path`, and is one slice of work.
pub async fn write(plan: &Plan, path: &Path, host: &Host, progress: &Progress) -> Result<Exported> {
    let mut exported = Exported::default();
    progress.start(plan.steps());
    for output in &plan.outputs {
        let file = output.path(path);
        let advance = |steps| progress.advance(steps);
        host.write_with(&file, |out| plan.write(output, out, &advance))
            .map_err(|problem| match progress.is_cancelled() {
                true => msg!("export-cancelled").into(),
                false => problem,
            })?;
        exported.files.push(file);
        next_slice().await;
    }
    for (file, suffix) in leftovers(plan, path, host) {
        let bytes = host.read(&file).unwrap_or_default();
        if is_sealed(&bytes, plan.format, &suffix) {
            match host.remove(&file) {
                Ok(()) => exported.removed.push(file),
                Err(problem) => exported.warnings.push(problem),
            }
        } else if !suffix.is_empty()
            && plan.is_in_series(&suffix)
            // That one was given its whole name by the user.
            && !is_sealed(&bytes, plan.format, "")
        {
            let warning = Problem::from(msg!("export-stranger")).in_file(file);
            exported.warnings.push(warning);
        }
    }
    Ok(exported)
}

/// Whether an export wrote it as part of a series, and nothing has changed it since.
pub fn is_as_exported(file: &Path, format: Format, suffix: &str, host: &Host) -> bool {
    host.read(file)
        .is_ok_and(|bytes| is_sealed(&bytes, format, suffix))
}

/// The files that an export of any kind could have named after `path`, but for the plan's outputs,
/// with their suffixes.
fn leftovers(plan: &Plan, path: &Path, host: &Host) -> Vec<(PathBuf, String)> {
    if plan.series.is_empty() {
        return Vec::new();
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let leftover = |name: &Path| {
        let rest = name.file_stem()?.to_str()?.strip_prefix(&*stem)?;
        let suffix = rest.strip_prefix('-').unwrap_or(rest);
        let file = with_suffix(path, suffix);
        // Some disks know no case, and keep the old spelling of a file that was just replaced.
        let is_same = |other: &str| other.to_lowercase() == suffix.to_lowercase();
        let is_output = (plan.outputs.iter()).any(|it| it.ending.is_none() && is_same(&it.suffix));
        (file.file_name() == name.file_name() && !is_output).then(|| (file, suffix.to_owned()))
    };
    // A folder that cannot be listed has been written to all the same.
    let listed = host.entries(&folder_of(path)).unwrap_or_default();
    let files = listed
        .iter()
        .filter(|entry| entry.metadata.kind == EntryKind::File);
    files.filter_map(|entry| leftover(&entry.path)).collect()
}

/// Under any name, but it replaces no other kind of file.
pub async fn write_calibration(plan: &Plan, path: &Path, host: &Host) -> Result<()> {
    let is_another_kind = |old: Vec<u8>| !old.is_empty() && !old.starts_with(b"%PDF");
    if format_of(path) != Ok(Format::Pdf) && host.read(path).is_ok_and(is_another_kind) {
        return Err(Problem::from(msg!("calibration-would-replace")).in_file(path));
    }
    write(plan, path, host, &Progress::default())
        .await
        .map(drop)
}

impl Output {
    /// Its file, given the name that the user chose.
    pub fn path(&self, chosen: &Path) -> PathBuf {
        let file = with_suffix(chosen, &self.suffix);
        self.ending
            .map_or(file.clone(), |it| file.with_extension(it))
    }
}

/// `kit.pdf` and `boer` give `kit-boer.pdf`.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    if suffix.is_empty() {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{suffix}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

//! Zip files from anybody. The limits are kept by counting what comes out, whatever the headers say.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use crate::lang::{Problem, Result, msg};

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    entries: Vec<ArchiveEntry>,
    most_bytes: u64,
    taken: u64,
}

#[derive(Clone)]
pub struct ArchiveEntry {
    pub name: String,
    pub is_link: bool,
    index: usize,
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

impl<'a> Archive<'a> {
    /// `most_bytes` is for all the entries together, once inflated.
    pub fn open(bytes: &'a [u8], most_entries: usize, most_bytes: u64) -> Result<Archive<'a>> {
        // Counted first, since the zip reader builds its whole table before it tells its length.
        let is_record = |mark: &&[u8]| matches!(mark, [b'P', b'K', 1, 2] | [b'P', b'K', 5, 6]);
        if bytes.windows(4).filter(is_record).count() > most_entries + 1 {
            return Err(msg!("archive-too-many", most = most_entries).into());
        }
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        if zip.has_duplicate_names() {
            return Err(msg!("archive-twins").into());
        }
        if zip.decompressed_size().unwrap_or(0) > most_bytes.into() {
            return Err(too_large(most_bytes));
        }
        let entry = |index| {
            let data = zip.by_index_data(index)?;
            Ok(ArchiveEntry {
                name: data.name()?.into_owned(),
                is_link: data.is_symlink(),
                index,
            })
        };
        let entries: zip::result::ZipResult<_> = (0..zip.len()).map(entry).collect();
        Ok(Archive {
            entries: entries.map_err(damaged)?,
            zip,
            most_bytes,
            taken: 0,
        })
    }

    pub fn entries(&self) -> Vec<ArchiveEntry> {
        self.entries.clone()
    }

    /// Stops as soon as the entry passes `most`, or the archive its own limit.
    pub fn read(&mut self, entry: &ArchiveEntry, most: u64) -> Result<Vec<u8>> {
        let room = most.min(self.most_bytes - self.taken);
        let file = self.zip.by_index(entry.index).map_err(damaged)?;
        let bytes = inflate(file, room).map_err(damaged)?;
        let broken = if room == most { most } else { self.most_bytes };
        let bytes = bytes.ok_or_else(|| too_large(broken))?;
        self.taken += bytes.len() as u64;
        Ok(bytes)
    }
}

/// All that a decompressor gives, or `None` if that is more than `most` bytes.
pub fn inflate(decompressor: impl Read, most: u64) -> std::io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    decompressor.take(most + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes).filter(|bytes| bytes.len() as u64 <= most))
}

/// With no date and no trace of the system, so that the same files give the same bytes.
pub fn zip<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Result<Vec<u8>> {
    try_zip(files).map_err(|error| msg!("file-unwritable", detail = error.to_string()).into())
}

/// The same, for a caller that writes to a stream.
pub fn try_zip<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> std::io::Result<Vec<u8>> {
    zip_by(CompressionMethod::Deflated, files)
}

pub fn zip_by<'a>(
    method: CompressionMethod,
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> std::io::Result<Vec<u8>> {
    let options = SimpleFileOptions::DEFAULT
        .compression_method(method)
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn damaged(error: impl ToString) -> Problem {
    msg!("archive-damaged", detail = error.to_string()).into()
}

fn too_large(most: u64) -> Problem {
    msg!("archive-too-large", most = most >> 20).into()
}

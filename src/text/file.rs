//! A file that notices when it is cut short.

use std::fs::File;
use std::io::{self, Read, Seek};

pub struct WatchedFile {
    file: File,
    /// The length when it was opened; none for a pipe or a device.
    length: Option<u64>,
    position: u64,
}

impl WatchedFile {
    pub fn new(mut file: File) -> io::Result<WatchedFile> {
        let metadata = file.metadata()?;
        let length = metadata.is_file().then_some(metadata.len());
        // Standard input may be a file that another program has partly read.
        let position = if length.is_some() {
            file.stream_position()?
        } else {
            0
        };
        Ok(WatchedFile {
            file,
            length,
            position,
        })
    }

    pub fn is_pipe(&self) -> bool {
        self.length.is_none()
    }

    /// Whether threads can call [`Self::read_ahead`] side by side.
    pub fn has_random_access(&self) -> bool {
        cfg!(unix) && self.length.is_some()
    }

    /// Reads from `distance` bytes past the position, which stays where it is.
    #[cfg_attr(not(unix), allow(unused_variables))]
    pub fn read_ahead(&self, distance: u64, buffer: &mut [u8]) -> io::Result<usize> {
        let offset = self.position + distance;
        #[cfg(unix)]
        let read = std::os::unix::fs::FileExt::read_at(&self.file, buffer, offset);
        #[cfg(not(unix))]
        let read = Err(io::Error::from(io::ErrorKind::Unsupported));
        self.checked(offset, read?)
    }

    fn checked(&self, offset: u64, read: usize) -> io::Result<usize> {
        // Some files, such as those under /sys, only report a size that they never had.
        if read == 0
            && let Some(length) = self.length
            && offset < length
            && self.file.metadata()?.len() != length
        {
            let cause = "the file shrank while it was read";
            return Err(io::Error::new(io::ErrorKind::UnexpectedEof, cause));
        }
        Ok(read)
    }
}

impl Read for WatchedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.file.read(buffer)?;
        self.position += read as u64;
        self.checked(self.position, read)
    }
}

/// Repeats a read that a signal interrupted.
pub fn retrying(mut read: impl FnMut() -> io::Result<usize>) -> io::Result<usize> {
    loop {
        match read() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

//! A file that is cut short while it is read.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use hackenbush::Input;

#[test]
fn a_file_that_shrinks_is_an_error() {
    /// Cuts the file short when the first answers come.
    struct Saboteur(std::fs::File, u64);
    impl Write for Saboteur {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.set_len(self.1).map(|()| bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    // With no count, only the length can show that games were lost.
    let game = "1 BR*************\n";
    for (threads, games_left) in [(1, 0), (1, 600_000), (3, 0), (3, 600_000)] {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(game.repeat(700_000).as_bytes()).unwrap();
        let mut output = Saboteur(file.reopen().unwrap(), games_left * game.len() as u64);
        let threads = NonZeroUsize::new(threads).unwrap();
        let error =
            hackenbush::solve_with_threads(Input::open(file.path()).unwrap(), &mut output, threads)
                .unwrap_err();
        assert!(error.to_string().contains("shrank"), "{error}");
    }
}

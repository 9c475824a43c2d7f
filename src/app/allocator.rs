//! The system's allocator, with a clear error when memory runs out, where Rust would abort. On
//! Linux it also asks for huge pages.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::process;

use super::cli::streams::BufferedStdout;
use crate::memory::REQUEST_IS_OPTIONAL;

/// Nothing may allocate while this is printed, so it cannot name the position.
const OUT_OF_MEMORY: &str = "\
error: out of memory: this position needs more than the system allows
  = help: a tree takes up to 200 bytes an edge; `ulimit -v` shows any limit
";

/// The allocator that `thicket` installs.
#[derive(Debug)]
pub struct Allocator;

// SAFETY: each method passes its arguments to `System` and returns what that returns.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller upholds the contract of `alloc`.
        prepared(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller upholds the contract of `alloc_zeroed`.
        prepared(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller upholds the contract of `realloc`.
        checked(unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: the caller upholds the contract of `dealloc`.
        unsafe { System.dealloc(memory, layout) }
    }
}

/// New memory, checked, and on huge pages if it is large.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
fn prepared(memory: *mut u8, size: usize) -> *mut u8 {
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(memory, size);
    checked(memory)
}

fn checked(memory: *mut u8) -> *mut u8 {
    if memory.is_null() && !REQUEST_IS_OPTIONAL.get() {
        // The answers so far are still good.
        let _ = BufferedStdout.flush();
        let _ = io::stderr().write_all(OUT_OF_MEMORY.as_bytes());
        process::exit(2);
    }
    memory
}

/// The large arrays, of a graph or of the search, are read at random. With small pages nearly every
/// access would also miss the TLB.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(memory: *mut u8, size: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    const MADV_HUGEPAGE: i32 = 14;
    unsafe extern "C" {
        fn madvise(start: *mut u8, length: usize, advice: i32) -> i32;
    }
    if !memory.is_null() && size > HUGE_PAGE {
        let skipped = memory.align_offset(HUGE_PAGE);
        // SAFETY: the range lies within the new allocation, and the advice changes no contents.
        unsafe { madvise(memory.wrapping_add(skipped), size - skipped, MADV_HUGEPAGE) };
    }
}

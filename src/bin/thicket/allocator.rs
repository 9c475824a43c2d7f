//! The system's allocator, with a clear error when memory runs out, where Rust would abort.
//!
//! It is the only `unsafe` code outside the library's `simd/choice.rs`.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::process;

/// The library aligns to a cache line only what it can do without: a larger transposition table,
/// and its probes for free memory. It checks those requests for failure itself. The first
/// table, of 4 kB, is the one exception.
const OPTIONAL_ALIGNMENT: usize = 64;

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: each method passes its arguments to `System` and returns what that returns.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller upholds the contract of `alloc`.
        let memory = checked(unsafe { System.alloc(layout) }, layout);
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(memory, layout);
        memory
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller upholds the contract of `alloc_zeroed`.
        checked(unsafe { System.alloc_zeroed(layout) }, layout)
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller upholds the contract of `realloc`.
        checked(unsafe { System.realloc(memory, layout, size) }, layout)
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: the caller upholds the contract of `dealloc`.
        unsafe { System.dealloc(memory, layout) }
    }
}

fn checked(memory: *mut u8, layout: Layout) -> *mut u8 {
    if memory.is_null() && layout.align() < OPTIONAL_ALIGNMENT {
        // Nothing here may allocate, so the message cannot name the position.
        let _ = io::stderr().write_all(b"error: out of memory: this position needs more than the system allows\n  = help: a tree takes up to 200 bytes an edge; `ulimit -v` shows any limit\n");
        process::exit(2);
    }
    memory
}

/// The table is read at random, so with small pages nearly every probe would also miss the TLB.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(memory: *mut u8, layout: Layout) {
    const HUGE_PAGE: usize = 2 << 20;
    const MADV_HUGEPAGE: i32 = 14;
    unsafe extern "C" {
        fn madvise(start: *mut u8, length: usize, advice: i32) -> i32;
    }
    if !memory.is_null() && layout.align() >= OPTIONAL_ALIGNMENT && layout.size() > HUGE_PAGE {
        let skipped = memory.align_offset(HUGE_PAGE);
        // SAFETY: the range lies within the new allocation, and the advice changes no contents.
        unsafe {
            madvise(
                memory.wrapping_add(skipped),
                layout.size() - skipped,
                MADV_HUGEPAGE,
            )
        };
    }
}

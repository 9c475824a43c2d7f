//! Asking whether memory is available before it is needed, since Rust aborts when it runs out.

use std::hint::black_box;

/// The address space that a thread may take: glibc reserves this much to set up its heap.
const THREAD_BYTES: usize = 128 << 20;

/// How many of `wanted` further threads have room, if each works in `bytes`.
pub fn threads_with_room(wanted: usize, bytes: usize) -> usize {
    // Held all at once and never touched, so it costs only system calls.
    let reserved = (0..wanted).map_while(|_| reserve(THREAD_BYTES + bytes));
    black_box(Vec::from_iter(reserved)).len()
}

pub fn has_room(bytes: usize) -> bool {
    black_box(reserve(bytes)).is_some()
}

/// A probe is aligned to a cache line, which tells `thicket`'s allocator that it may fail.
#[repr(align(64))]
struct CacheLine(#[allow(dead_code)] [u8; 64]);

fn reserve(bytes: usize) -> Option<Vec<CacheLine>> {
    let mut block = Vec::new();
    block
        .try_reserve_exact(bytes / size_of::<CacheLine>())
        .ok()
        .map(|()| block)
}

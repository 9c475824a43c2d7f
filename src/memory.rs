//! Asking whether memory is available before it is needed, since Rust aborts when it runs out.

use std::cell::Cell;
use std::hint::black_box;

/// The address space that a thread may take: glibc reserves this much to set up its heap.
const THREAD_BYTES: usize = 128 << 20;

thread_local! {
    /// Whether this thread is asking for memory that it can do without. `thicket`'s allocator
    /// ends the process when any other request fails.
    pub static REQUEST_IS_OPTIONAL: Cell<bool> = const { Cell::new(false) };
}

/// An empty vector with room for `count` items, or `None` if the system has no memory for it.
pub fn try_allocate<T>(count: usize) -> Option<Vec<T>> {
    let mut items = Vec::new();
    REQUEST_IS_OPTIONAL.set(true);
    let reserved = items.try_reserve_exact(count);
    REQUEST_IS_OPTIONAL.set(false);
    reserved.ok().map(|()| items)
}

/// How many of `wanted` further threads have room, if each works in `bytes`.
pub fn threads_with_room(wanted: usize, bytes: usize) -> usize {
    // The memory is held all at once and never touched, so it costs only system calls.
    let reserved = (0..wanted).map_while(|_| try_allocate::<u8>(THREAD_BYTES + bytes));
    black_box(Vec::from_iter(reserved)).len()
}

pub fn has_room(bytes: usize) -> bool {
    black_box(try_allocate::<u8>(bytes)).is_some()
}

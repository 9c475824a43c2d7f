//! Stacks for the search, which recurses once or more for each edge that is cut.

use std::thread;

use crate::memory::has_room;

/// A wide search goes thousands of calls deep, with numbers of many words in each frame.
const STACK_PER_WORD: usize = 4 << 20;

/// This much of a stack is never used for recursion. It holds a thread's working space, and the
/// calls that are made between two looks at the depth.
const RESERVE_PER_WORD: usize = 384 << 10;

/// The stack of a thread that searches.
#[derive(Clone, Copy)]
pub struct Stack {
    pub bytes: usize,
    /// How much of it the recursion may use.
    usable: usize,
}

impl Stack {
    /// The stack that a search of `words` words wants.
    pub fn full(words: usize) -> Stack {
        Stack {
            bytes: words * STACK_PER_WORD,
            usable: words * (STACK_PER_WORD - RESERVE_PER_WORD),
        }
    }

    /// The same, of which the recursion may use only so many bytes.
    pub fn using_only(self, usable: usize) -> Stack {
        Stack { usable, ..self }
    }

    /// The full stack, halved until it takes at most half of the memory that is left.
    pub fn that_fits(words: usize) -> Option<Stack> {
        let mut bytes = words * STACK_PER_WORD;
        loop {
            let usable = bytes.checked_sub(words * RESERVE_PER_WORD)?;
            if has_room(2 * bytes) {
                return Some(Stack { bytes, usable });
            }
            bytes /= 2;
        }
    }

    pub fn thread(self) -> thread::Builder {
        thread::Builder::new().stack_size(self.bytes)
    }

    /// Must be called on the thread that has this stack, just where the recursion starts.
    pub fn guard(self) -> StackGuard {
        StackGuard {
            start: stack_address(),
            usable: self.usable,
        }
    }
}

/// Tells a recursion to stop before it overflows its stack.
pub struct StackGuard {
    start: usize,
    usable: usize,
}

impl StackGuard {
    pub fn is_full(&self) -> bool {
        stack_address().abs_diff(self.start) > self.usable
    }
}

/// If it were inlined, the address could be anywhere in a caller's frame, and some are very large.
#[inline(never)]
fn stack_address() -> usize {
    let local = 0_u8;
    (&raw const local).addr()
}

//! C's allocator for the parser, on top of Rust's.
//!
//! The one that tree-sitter brings for WebAssembly starts its heap at address 0, where it grows into
//! Rust's stack. The linker leaves that one out only if all five of its functions are defined here.

use std::alloc::{self, Layout};
use std::{process, ptr};

/// A block starts with its size, in a header that keeps the rest aligned for any type.
const HEADER: usize = 16;

fn layout(size: usize) -> Layout {
    let whole =
        size.checked_add(HEADER).and_then(|whole| Layout::from_size_align(whole, HEADER).ok());
    whole.unwrap_or_else(|| process::abort())
}

// SAFETY: In this and the next four, the name is C's own, and so is the signature.
#[unsafe(no_mangle)]
extern "C" fn malloc(size: usize) -> *mut u8 {
    // SAFETY: The layout is not empty, and the header is within it and aligned.
    unsafe {
        let start = alloc::alloc_zeroed(layout(size));
        if start.is_null() {
            alloc::handle_alloc_error(layout(size));
        }
        start.cast::<usize>().write(size);
        start.add(HEADER)
    }
}

#[unsafe(no_mangle)]
extern "C" fn calloc(count: usize, size: usize) -> *mut u8 {
    malloc(count.saturating_mul(size))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn realloc(old: *mut u8, size: usize) -> *mut u8 {
    let new = malloc(size);
    if !old.is_null() {
        // SAFETY: C passes a live block from `malloc`, and no more is copied than both blocks hold.
        unsafe {
            ptr::copy_nonoverlapping(old, new, size.min(old.sub(HEADER).cast::<usize>().read()));
            free(old);
        }
    }
    new
}

#[unsafe(no_mangle)]
unsafe extern "C" fn free(block: *mut u8) {
    if !block.is_null() {
        // SAFETY: C passes a live block from `malloc`, whose header gives the layout that it was made with.
        unsafe {
            let start = block.sub(HEADER);
            alloc::dealloc(start, layout(start.cast::<usize>().read()));
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn abort() -> ! {
    process::abort()
}

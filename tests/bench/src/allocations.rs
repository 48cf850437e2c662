//! Counts a thread's allocations, while a benchmark asks for that.
//!
//! A program has one allocator, so every command of `nightcap` uses this one. Outside a benchmark it
//! adds one relaxed load of a flag to each allocation.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// Relaxed ordering is enough, since a thread reads only its own count, and sees its own stores.
static IS_COUNTING: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// It needs no lazy start and no destructor, so the allocator can use it at any time.
    static COUNT: Cell<u64> = const { Cell::new(0) };
}

/// Allocations are counted for as long as this lives. There must be only one at a time.
pub struct AllocationCounter(());

impl AllocationCounter {
    pub fn start() -> AllocationCounter {
        IS_COUNTING.store(true, Ordering::Relaxed);
        AllocationCounter(())
    }

    /// How often this thread has allocated or reallocated. Subtract one reading from a later one.
    pub fn reading(&self) -> u64 {
        COUNT.get()
    }
}

impl Drop for AllocationCounter {
    fn drop(&mut self) {
        IS_COUNTING.store(false, Ordering::Relaxed);
    }
}

#[inline]
fn count_one() {
    if IS_COUNTING.load(Ordering::Relaxed) {
        COUNT.set(COUNT.get() + 1);
    }
}

struct CountingAllocator;

// SAFETY: every call is passed on to the system's allocator unchanged, and counting cannot allocate.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count_one();
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    // The default would write the zeros itself, where the system has pages that are zero already.
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count_one();
        // SAFETY: the caller's promise.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count_one();
        // SAFETY: the caller's promise.
        unsafe { System.realloc(pointer, layout, size) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    use super::*;

    fn allocate_three_times() {
        black_box(Box::new(1));
        let mut zeros = black_box(vec![0_u8; 8]);
        zeros.reserve(1000);
        black_box(zeros);
    }

    #[test]
    fn allocations_are_counted_only_while_there_is_a_counter() {
        allocate_three_times();
        let counter = AllocationCounter::start();
        assert_eq!(counter.reading(), 0);
        allocate_three_times();
        assert_eq!(counter.reading(), 3);
        drop(counter);
        allocate_three_times();
        assert_eq!(COUNT.get(), 3);
    }
}

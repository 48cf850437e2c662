//! Keeps glibc's allocator from hoarding. Each headset that is lost and each story that is changed
//! frees hundreds of megabytes. It would keep those in pieces, and the station would grow all day.

/// Gives large blocks pages of their own, which go back to the system when they are freed. Call it
/// before anything large is allocated.
pub fn keep_large_blocks_apart() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        const LARGE_BLOCK_BYTES: libc::c_int = 1 << 20;
        const MOST_SPARE_HEAP_BYTES: libc::c_int = 16 << 20;
        // SAFETY: it takes two numbers, and holds the allocator's lock.
        unsafe {
            libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
            libc::mallopt(libc::M_TRIM_THRESHOLD, MOST_SPARE_HEAP_BYTES);
        }
    }
}

/// Returns free pages to the system. It takes some milliseconds, so call it between visits.
pub fn give_back() {
    // SAFETY: it takes a number, and touches only memory that is free.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}

//! Times frames on the device, with timestamp queries.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use ash::vk;

use crate::gpu::{Commands, Gpu, Owned};

const START_QUERY: u32 = 0;
const END_QUERY: u32 = 1;
/// Two are used. After a stereo pass, lavapipe 25 writes one more, and crashes if it is not there.
const QUERY_COUNT: u32 = 3;

/// A timestamp for the start of a frame, and one for its end.
pub(super) struct GpuTimer {
    queries: Owned<vk::QueryPool>,
}

impl GpuTimer {
    /// `None` for a device that has no timestamps.
    pub fn new(gpu: &Arc<Gpu>) -> Result<Option<GpuTimer>> {
        if gpu.properties.limits.timestamp_compute_and_graphics != vk::TRUE {
            return Ok(None);
        }
        let info = vk::QueryPoolCreateInfo::default()
            .query_type(vk::QueryType::TIMESTAMP)
            .query_count(QUERY_COUNT);
        // SAFETY: the create info is complete.
        let queries = unsafe { gpu.device.create_query_pool(&info, None) }?;
        let queries = Owned::new(gpu, queries);
        Ok(Some(GpuTimer { queries }))
    }

    /// # Safety
    /// No rendering may be under way, and the last frame must be finished.
    pub unsafe fn start(&self, commands: &Commands) {
        let device = commands.device;
        let stage = vk::PipelineStageFlags::TOP_OF_PIPE;
        // SAFETY: the caller's promise.
        unsafe {
            device.cmd_reset_query_pool(commands.raw, *self.queries, 0, QUERY_COUNT);
            device.cmd_write_timestamp(commands.raw, stage, *self.queries, START_QUERY);
        }
    }

    /// # Safety
    /// The timer must have been started in the same commands.
    pub unsafe fn stop(&self, commands: &Commands) {
        let device = commands.device;
        let stage = vk::PipelineStageFlags::BOTTOM_OF_PIPE;
        // SAFETY: the caller's promise.
        unsafe { device.cmd_write_timestamp(commands.raw, stage, *self.queries, END_QUERY) }
    }

    /// The time from the last start to the last stop, if the device can say.
    ///
    /// # Safety
    /// Commands that start and stop the timer must have been submitted, and be finished.
    pub unsafe fn elapsed(&self, gpu: &Gpu) -> Option<Duration> {
        let mut ticks = [0_u64; 2];
        let flags = vk::QueryResultFlags::TYPE_64;
        // SAFETY: the caller's promise.
        let read = unsafe {
            gpu.device
                .get_query_pool_results(*self.queries, START_QUERY, &mut ticks, flags)
        };
        read.ok()?;
        let [start, end] = ticks;
        let tick_nanoseconds = f64::from(gpu.properties.limits.timestamp_period);
        let nanoseconds = end.checked_sub(start)? as f64 * tick_nanoseconds;
        Some(Duration::from_nanos(nanoseconds as u64))
    }
}

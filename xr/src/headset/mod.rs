//! Presents in a headset through OpenXR, both eyes in one pass, and tracks the head and hands.

mod actions;
mod connection;
mod controls;
mod convert;
mod presence;
mod runtime;
mod swapchain;
mod wearer;

use std::time::Duration;

use anyhow::{Result, bail};
use nalgebra::{Isometry3, Point3, Vector3};
use openxr::{self as xr, SessionState};

use crate::assets::Assets;
use crate::picture::Picture;
use crate::render::{Quality, Renderer};
use crate::side::{PerSide, Side};
use crate::view::View;
use crate::visitor::{Placement, Posture, Tracking, Viewpoint};
use connection::{Connection, STEREO};
use controls::Controls;
use convert::{field_of_view, isometry};
use runtime::Runtime;
use wearer::Wearer;

/// Stands in for the runtime's pace while the session is not running.
const IDLE_FRAME: Duration = Duration::from_millis(20);
/// A longer gap between frames is reported as this.
const LONGEST_FRAME_SECONDS: f32 = 1.0;

/// A connected headset. Each frame is a call of [`Headset::track`] and one of [`Headset::present`].
///
/// After any error it is of no more use. Drop it, and connect again.
pub struct Headset {
    // The renderer and the controls must be dropped before the connection.
    renderer: Renderer,
    controls: Controls,
    connection: Connection,
    event_buffer: Box<xr::EventDataBuffer>,
    state: SessionState,
    /// The session has been begun, and not yet ended.
    is_running: bool,
    wearer: Wearer,
    /// Where the head was last seen on the set.
    head: Isometry3<f32>,
    /// From when the runtime's space is a different one.
    recentred_at: Option<xr::Time>,
    last_display_time: Option<xr::Time>,
    /// A frame that has been begun, and must be ended.
    frame: Option<xr::FrameState>,
    /// Names the headset and its runtime, for people to read.
    pub description: String,
    /// How many stereo pictures the runtime has been given.
    pub frames_shown: u64,
}

impl Headset {
    /// Names the runtime and its headset, if one answers.
    pub fn probe() -> Result<String> {
        Runtime::find()?.describe()
    }

    /// Starts a session, and uploads the assets to the headset's device.
    pub fn connect(assets: &Assets) -> Result<Headset> {
        let connection = Connection::new(Runtime::find()?)?;
        let renderer = create_renderer(&connection, assets)?;
        let controls = Controls::new(&connection)?;
        let mut description = connection.runtime.describe()?;
        if connection.has_depth() {
            description += ", with depth";
        }
        Ok(Headset {
            renderer,
            controls,
            connection,
            event_buffer: Box::new(xr::EventDataBuffer::new()),
            state: SessionState::IDLE,
            is_running: false,
            wearer: Wearer::new(),
            head: Isometry3::identity(),
            recentred_at: None,
            last_display_time: None,
            frame: None,
            description,
            frames_shown: 0,
        })
    }

    /// Changes to another story's cast and set.
    pub fn load(&mut self, assets: &Assets) -> Result<()> {
        self.renderer = create_renderer(&self.connection, assets)?;
        Ok(())
    }

    /// The session's state, which prints as its name in the specification.
    pub fn state(&self) -> impl std::fmt::Debug + PartialEq + Copy + use<> {
        self.state
    }

    /// Whether the story has the wearer's attention, as far as the runtime can tell.
    pub fn is_worn(&self) -> bool {
        self.state == SessionState::FOCUSED && self.wearer.presence.sensed != Some(false)
    }

    /// Whether it lies as still as no head does. A runtime's own sensor overrules this.
    pub fn is_at_rest(&self) -> bool {
        !self.wearer.presence.is_present()
    }

    /// Whether the session is over, at the wish of either side.
    pub fn is_closed(&self) -> bool {
        self.state == SessionState::EXITING
    }

    /// Asks the runtime to end the session. Keep going through frames until it is closed.
    pub fn ask_to_close(&mut self) {
        if self.connection.session.request_exit().is_err() {
            self.state = SessionState::EXITING;
        }
    }

    /// Moves and turns the visitor at once, by the next frame.
    pub fn jump(&mut self, placement: Placement) {
        self.wearer.next_placement = Some(placement);
    }

    /// Puts the visitor at a viewpoint, and measures their height again. They keep their own
    /// height unless the viewpoint is larger than life.
    pub fn calibrate(&mut self, viewpoint: Viewpoint, posture: Posture) {
        self.wearer.calibrate(viewpoint, posture);
    }

    /// Buzzes the controllers in these hands for a moment.
    pub fn pulse(&self, hands: PerSide<bool>) {
        for side in Side::BOTH {
            if hands[side] {
                self.controls.pulse(&self.connection, side);
            }
        }
    }

    /// Waits for the runtime's next frame, and says where the visitor will be when it is shown.
    /// Call [`Headset::present`] after it, whatever it returns but an error.
    pub fn track(&mut self) -> Result<Option<Tracking>> {
        self.handle_events()?;
        if !self.is_running {
            std::thread::sleep(IDLE_FRAME);
            return Ok(None);
        }
        let frame = self.connection.begin_frame()?;
        self.frame = Some(frame);
        let time = frame.predicted_display_time;
        let seconds = self.advance_clock(time);
        let Some(head_in_room) = self.connection.locate_head(time)?.map(isometry) else {
            self.wearer.presence.lose_track(seconds);
            return Ok(None);
        };

        self.absorb_recentring(time);
        let has_jumped = self.wearer.next_placement.is_some();
        let to_set = self
            .wearer
            .follow(head_in_room, self.connection.origin, seconds);
        self.head = to_set * head_in_room;

        let mut tracking = Tracking::new(self.head_position(), self.gaze(), PerSide::both(None));
        tracking.scale = self.wearer.scale();
        tracking.seconds = seconds;
        tracking.has_jumped = has_jumped;
        self.controls
            .read(&mut tracking, &self.connection, time, &to_set)?;
        Ok(Some(tracking))
    }

    /// Draws the picture for both eyes, and ends the frame that [`Headset::track`] began, if any.
    pub fn present(&mut self, picture: &Picture) -> Result<()> {
        let Some(frame) = self.frame.take() else {
            return Ok(());
        };
        let time = frame.predicted_display_time;
        if !frame.should_render {
            return self.connection.end_empty_frame(time);
        }
        self.renderer.wait()?;
        let target = self.connection.acquire_images()?;
        // The eyes are located after all waiting, when the runtime's prediction is at its best.
        let Some(eyes) = self.connection.locate_eyes(time)? else {
            self.connection.release_images()?;
            return self.connection.end_empty_frame(time);
        };
        let views = Side::BOTH.map(|side| View {
            pose: self.wearer.on_set(isometry(eyes[side].pose)),
            field: field_of_view(eyes[side].fov),
        });
        self.renderer
            .draw(picture, &picture.overlay, &views, &target)?;
        self.connection.release_images()?;
        self.connection
            .end_frame(time, &eyes, self.wearer.scale())?;
        self.frames_shown += 1;
        Ok(())
    }

    fn handle_events(&mut self) -> Result<()> {
        while let Some(event) = self
            .connection
            .runtime
            .instance
            .poll_event(&mut self.event_buffer)?
        {
            match event {
                xr::Event::SessionStateChanged(change) => {
                    let state = change.state();
                    self.enter_state(state)?;
                }
                xr::Event::InstanceLossPending(_) => bail!("the runtime is shutting down"),
                xr::Event::UserPresenceChangedEXT(change) => {
                    self.wearer.presence.sensed = Some(change.is_user_present());
                }
                xr::Event::ReferenceSpaceChangePending(change) => {
                    self.recentred_at = Some(change.change_time());
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn enter_state(&mut self, state: SessionState) -> Result<()> {
        self.state = state;
        match state {
            SessionState::READY => {
                self.connection.session.begin(STEREO)?;
                self.is_running = true;
            }
            SessionState::STOPPING => {
                self.connection.session.end()?;
                self.is_running = false;
            }
            SessionState::FOCUSED => self.wearer.measure_again(),
            SessionState::LOSS_PENDING => bail!("the runtime is ending the session"),
            _ => {}
        }
        Ok(())
    }

    /// Returns the seconds from the last frame's display time to this one.
    fn advance_clock(&mut self, time: xr::Time) -> f32 {
        let Some(last) = self.last_display_time.replace(time) else {
            return 0.0;
        };
        let nanoseconds = time.as_nanos() - last.as_nanos();
        (nanoseconds as f32 / 1e9).clamp(0.0, LONGEST_FRAME_SECONDS)
    }

    /// When the runtime is recentred, the visitor stays where they were on the set.
    fn absorb_recentring(&mut self, time: xr::Time) {
        let has_come = |from: &mut xr::Time| from.as_nanos() <= time.as_nanos();
        if self.recentred_at.take_if(has_come).is_some() {
            let here = Placement::of(self.head_position(), self.gaze());
            self.wearer.next_placement.get_or_insert(here);
            self.wearer.measure_again();
        }
    }

    fn head_position(&self) -> Point3<f32> {
        self.head.translation.vector.into()
    }

    fn gaze(&self) -> Vector3<f32> {
        self.head * -Vector3::z()
    }
}

fn create_renderer(connection: &Connection, assets: &Assets) -> Result<Renderer> {
    let quality = Quality::live_on(&connection.gpu);
    Renderer::new(&connection.gpu, connection.shape(), assets, quality)
}

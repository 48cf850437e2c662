//! Presents in a headset through OpenXR, both eyes in one pass, and tracks the head and hands.

mod connection;
mod input;
mod wearer;

use std::time::Duration;

use anyhow::Result;
use ash::vk;
use nalgebra::{Isometry3, Point2, Point3, Quaternion, Translation3, UnitQuaternion, Vector3};
use nightcap_drama::set;
use openxr::{self as xr, SessionState, SpaceLocationFlags as Flags};

use crate::picture::{Assets, FAR_METRES, NEAR_METRES, Picture, View};
use crate::render::{Renderer, Target};
use crate::visitor::Tracking;
use connection::{Connection, Runtime, STEREO};
use input::Controls;
use wearer::Wearer;

const IDLE_WAIT: Duration = Duration::from_millis(20);

fn isometry(
    xr::Posef {
        orientation: q,
        position: p,
    }: xr::Posef,
) -> Isometry3<f32> {
    Isometry3::from_parts(
        Translation3::new(p.x, p.y, p.z),
        UnitQuaternion::new_normalize(Quaternion::new(q.w, q.x, q.y, q.z)),
    )
}

/// After any error it is of no more use. Drop it, and connect again.
pub struct Headset {
    renderer: Renderer,
    controls: Controls,
    connection: Connection,
    events: Box<xr::EventDataBuffer>,
    state: SessionState,
    is_running: bool,
    wearer: Wearer,
    /// On the set.
    head: Isometry3<f32>,
    /// From when the runtime's space is a different one.
    recentred_at: Option<xr::Time>,
    last_time: Option<xr::Time>,
    /// A frame that has been begun, and must be ended.
    frame: Option<xr::FrameState>,
    pub description: String,
    pub frames_shown: u64,
}

impl Headset {
    /// Names the runtime and its headset, if one answers.
    pub fn probe() -> Result<String> {
        Runtime::find()?.describe()
    }

    pub fn connect(assets: &Assets) -> Result<Headset> {
        let connection = Connection::new(Runtime::find()?)?;
        let depth = if connection.depth.is_some() {
            ", with depth"
        } else {
            ""
        };
        Ok(Headset {
            renderer: Renderer::new(
                &connection.gpu,
                connection.shape,
                assets,
                !connection.gpu.is_software(),
            )?,
            controls: Controls::new(&connection.runtime.instance, &connection.session)?,
            description: connection.runtime.describe()? + depth,
            connection,
            events: xr::EventDataBuffer::new().into(),
            state: SessionState::IDLE,
            is_running: false,
            wearer: Wearer::new(),
            head: Isometry3::identity(),
            recentred_at: None,
            last_time: None,
            frame: None,
            frames_shown: 0,
        })
    }

    /// Changes to another story's cast and set.
    pub fn load(&mut self, assets: &Assets) -> Result<()> {
        let Connection { gpu, shape, .. } = &self.connection;
        self.renderer = Renderer::new(gpu, *shape, assets, !gpu.is_software())?;
        Ok(())
    }

    /// The session's state, by its name in the specification.
    pub fn state(&self) -> impl std::fmt::Debug + PartialEq + Copy + use<> {
        self.state
    }

    /// Whether the story has the wearer's attention, as far as the runtime can tell.
    pub fn is_worn(&self) -> bool {
        self.state == SessionState::FOCUSED && self.wearer.presence != Some(false)
    }

    /// Whether it lies as still as no head does. A runtime's own sensor overrules this.
    pub fn is_at_rest(&self) -> bool {
        !self.wearer.is_present()
    }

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
    pub fn jump(&mut self, at: Point2<f32>, heading: f32) {
        self.wearer.placing = Some((at, heading));
    }

    /// Measures the wearer's height again. At a scale above 1 the eyes go to the height of `head`.
    pub fn calibrate(&mut self, head: Point3<f32>, heading: f32, scale: f32, is_seated: bool) {
        let wearer = &mut self.wearer;
        (wearer.scale, wearer.is_seated, wearer.overhead) =
            (scale, is_seated, (scale > 1.0).then_some(head.y));
        wearer.calibrate();
        self.jump(head.xz(), heading);
    }

    pub fn pulse(&self, hands: [bool; 2]) {
        (0..2)
            .filter(|side| hands[*side])
            .for_each(|side| self.controls.pulse(&self.connection.session, side));
    }

    fn follow_events(&mut self) -> Result<()> {
        while let Some(event) = self
            .connection
            .runtime
            .instance
            .poll_event(&mut self.events)?
        {
            match event {
                xr::Event::SessionStateChanged(change) => {
                    self.state = change.state();
                    match self.state {
                        SessionState::READY => {
                            self.is_running = self.connection.session.begin(STEREO).map(|_| true)?
                        }
                        SessionState::STOPPING => {
                            self.is_running = self.connection.session.end().map(|_| false)?
                        }
                        SessionState::FOCUSED => self.wearer.calibrate(),
                        SessionState::LOSS_PENDING => {
                            anyhow::bail!("the runtime is ending the session")
                        }
                        _ => {}
                    }
                }
                xr::Event::InstanceLossPending(_) => anyhow::bail!("the runtime is shutting down"),
                xr::Event::UserPresenceChangedEXT(change) => {
                    self.wearer.presence = Some(change.is_user_present())
                }
                xr::Event::ReferenceSpaceChangePending(change) => {
                    self.recentred_at = Some(change.change_time())
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Waits for the runtime's next frame. Call [`Headset::present`] after it, whatever it returns but an error.
    pub fn track(&mut self) -> Result<Option<Tracking>> {
        self.follow_events()?;
        if !self.is_running {
            std::thread::sleep(IDLE_WAIT);
            return Ok(None);
        }
        let link = &mut self.connection;
        let time = self
            .frame
            .insert(link.waiter.wait()?)
            .predicted_display_time;
        link.stream.begin()?;
        let seconds = self.last_time.replace(time).map_or(0.0, |last| {
            ((time.as_nanos() - last.as_nanos()) as f32 / 1e9).clamp(0.0, 1.0)
        });
        let located = link.view_space.locate(&link.space, time)?;
        if !located
            .location_flags
            .contains(Flags::POSITION_VALID | Flags::ORIENTATION_VALID)
        {
            self.wearer.lose_track(seconds);
            return Ok(None);
        }
        // When the runtime is recentred, the visitor stays where they were on the set.
        if self
            .recentred_at
            .take_if(|from| from.as_nanos() <= time.as_nanos())
            .is_some()
        {
            let (at, heading) = (
                self.head.translation.vector.xz().into(),
                set::heading((self.head * -Vector3::z()).xz()),
            );
            self.wearer.placing.get_or_insert((at, heading));
            self.wearer.calibrate();
        }
        let has_jumped = self.wearer.placing.is_some();
        let world = self
            .wearer
            .follow(isometry(located.pose), link.knows_floor, seconds);
        self.head = world * isometry(located.pose);
        let mut tracking = Tracking::at(
            self.head.translation.vector.into(),
            self.head * -Vector3::z(),
            [None; 2],
        );
        (tracking.scale, tracking.seconds, tracking.has_jumped) =
            (self.wearer.scale, seconds, has_jumped);
        self.controls
            .read(&mut tracking, &link.session, &link.space, time, &world)?;
        Ok(Some(tracking))
    }

    pub fn present(&mut self, picture: &Picture) -> Result<()> {
        let (Some(frame), link) = (self.frame.take(), &mut self.connection) else {
            return Ok(());
        };
        let (time, opaque) = (
            frame.predicted_display_time,
            xr::EnvironmentBlendMode::OPAQUE,
        );
        if !frame.should_render {
            return Ok(link.stream.end(time, opaque, &[])?);
        }
        self.renderer.wait()?;
        let (image, view) = link.colour.acquire()?;
        let depth = link
            .depth
            .as_mut()
            .map(|depth| depth.acquire())
            .transpose()?;
        // The eyes are located after all waiting, when the runtime's prediction is at its best.
        let (flags, eyes) = link.session.locate_views(STEREO, time, &link.space)?;
        let is_tracked = flags
            .contains(xr::ViewStateFlags::POSITION_VALID | xr::ViewStateFlags::ORIENTATION_VALID)
            && eyes.len() >= 2;
        if is_tracked {
            let views = [0, 1].map(|eye| {
                let xr::View { pose, fov } = eyes[eye];
                View {
                    pose: self.wearer.on_set(isometry(pose)),
                    tangents: [
                        fov.angle_left,
                        fov.angle_right,
                        fov.angle_up,
                        fov.angle_down,
                    ]
                    .map(f32::tan),
                }
            });
            let target = Target {
                image,
                view,
                shape: link.shape,
                final_layout: vk::ImageLayout::COLOR_ATTACHMENT_OPTIMAL,
                depth,
                semaphores: None,
            };
            self.renderer
                .draw(picture, &picture.overlay, &views, &target)?;
        }
        [&mut link.colour]
            .into_iter()
            .chain(&mut link.depth)
            .try_for_each(|images| images.release())?;
        if !is_tracked {
            return Ok(link.stream.end(time, opaque, &[])?);
        }
        let depths = [0, 1].map(|eye| {
            Some(xr::sys::CompositionLayerDepthInfoKHR {
                ty: xr::sys::CompositionLayerDepthInfoKHR::TYPE,
                next: std::ptr::null(),
                sub_image: link.depth.as_ref()?.of_eye(eye).into_raw(),
                min_depth: 0.0,
                max_depth: 1.0,
                near_z: NEAR_METRES / self.wearer.scale,
                far_z: FAR_METRES / self.wearer.scale,
            })
        });
        let layers = [0, 1].map(|eye| {
            let mut view = xr::CompositionLayerProjectionView::new()
                .pose(eyes[eye].pose)
                .fov(eyes[eye].fov)
                .sub_image(link.colour.of_eye(eye))
                .into_raw();
            view.next = depths[eye]
                .as_ref()
                .map_or(std::ptr::null(), |depth| std::ptr::from_ref(depth).cast());
            // SAFETY: the swapchains and the depth records that it points to outlive the call that ends the frame.
            unsafe { xr::CompositionLayerProjectionView::from_raw(view) }
        });
        link.stream.end(
            time,
            opaque,
            &[&xr::CompositionLayerProjection::new()
                .space(&link.space)
                .views(&layers)],
        )?;
        self.frames_shown += 1;
        Ok(())
    }
}

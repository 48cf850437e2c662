//! Presents in a desktop window, and reports its keyboard and mouse.

mod events;
mod pacing;
mod surface;
mod swapchain;

use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use ash::vk;
use winit::dpi::PhysicalSize;
use winit::event_loop::EventLoop;
use winit::platform::pump_events::EventLoopExtPumpEvents;
use winit::window::{CursorGrabMode, Fullscreen};

use crate::assets::Assets;
use crate::input::Input;
use crate::overlay::Overlay;
use crate::picture::Picture;
use crate::render::{Quality, Renderer};
use crate::view::View;
use events::Events;
pub use pacing::Pacing;
use swapchain::Swapchain;

const USUAL_PIXELS: [u32; 2] = [1280, 720];
const SOFTWARE_PIXELS: [u32; 2] = [960, 540];
/// Stands in for the display's pace while there is nothing to draw into.
const IDLE_FRAME: Duration = Duration::from_millis(20);

/// All that is lost with a device. The renderer is dropped first.
struct Graphics {
    renderer: Renderer,
    swapchain: Swapchain,
}

/// A desktop window with a Vulkan device of its own.
pub struct Window {
    // The fields are dropped in this order, which Vulkan and the window system both need.
    /// `None` while there is no working device.
    graphics: Option<Graphics>,
    window: winit::window::Window,
    events: Events,
    event_loop: EventLoop<()>,
    has_mouse: bool,
}

impl Window {
    /// Fails at once where there is plainly no display.
    pub fn check_display() -> Result<()> {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let needs_variable = cfg!(target_os = "linux");
        ensure!(
            !needs_variable || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"),
            "there is no display"
        );
        Ok(())
    }

    /// Opens a window of this size in pixels, or of one that suits the device.
    /// A process can open only one, once.
    pub fn open(title: &str, size: Option<[u32; 2]>, assets: &Assets) -> Result<Window> {
        let mut event_loop =
            EventLoop::new().map_err(|_| anyhow!("the display does not answer"))?;
        let mut events = Events::new(title);
        event_loop.pump_app_events(Some(Duration::ZERO), &mut events);
        let window = events
            .new_window
            .take()
            .context("the display made no window")??;
        let mut opened = Window {
            graphics: None,
            window,
            events,
            event_loop,
            has_mouse: false,
        };
        opened.load(assets)?;

        let [width, height] = match size {
            Some(size) => size,
            None if opened.is_software() => SOFTWARE_PIXELS,
            None => USUAL_PIXELS,
        };
        // Whatever size results, each frame asks for it again.
        let _ = opened
            .window
            .request_inner_size(PhysicalSize::new(width, height));
        opened.window.set_visible(true);
        Ok(opened)
    }

    /// Makes a new device with these assets: for another story, or after the last device was lost.
    pub fn load(&mut self, assets: &Assets) -> Result<()> {
        // A window can have only one swapchain, so the old one goes first.
        self.graphics = None;
        // SAFETY: the window is dropped after the swapchain.
        let swapchain = unsafe { Swapchain::new(&self.window) }?;
        let quality = Quality::live_on(&swapchain.gpu);
        let renderer = Renderer::new(&swapchain.gpu, swapchain.shape, assets, quality)?;
        self.graphics = Some(Graphics {
            renderer,
            swapchain,
        });
        Ok(())
    }

    /// Whether it has a device, and that draws on the processor.
    pub fn is_software(&self) -> bool {
        let graphics = self.graphics.as_ref();
        graphics.is_some_and(|graphics| graphics.swapchain.gpu.is_software())
    }

    /// Covers the monitor that it is on, with no border.
    pub fn fill_screen(&self) {
        self.window
            .set_fullscreen(Some(Fullscreen::Borderless(None)));
    }

    /// What has happened since the last call. The mouse's motion counts only while it is captured.
    pub fn inputs(&mut self) -> impl Iterator<Item = Input> {
        self.event_loop
            .pump_app_events(Some(Duration::ZERO), &mut self.events);
        let has_mouse = self.has_mouse;
        let inputs = self.events.inputs.drain(..);
        inputs.filter(move |input| has_mouse || !matches!(input, Input::Mouse(_)))
    }

    /// Hides the pointer and keeps it in the window, or gives it back. Only a window that has the
    /// focus takes it, so call this in every frame.
    pub fn capture_mouse(&mut self, wanted: bool) {
        if wanted == self.has_mouse || (wanted && !self.window.has_focus()) {
            return;
        }
        let grab = |mode| self.window.set_cursor_grab(mode).is_ok();
        self.has_mouse = if wanted {
            // Not every window system has both modes.
            grab(CursorGrabMode::Locked) || grab(CursorGrabMode::Confined)
        } else {
            grab(CursorGrabMode::None);
            false
        };
        self.window.set_cursor_visible(!self.has_mouse);
    }

    /// The width over the height.
    pub fn aspect(&self) -> f32 {
        let size = self.window.inner_size();
        size.width.max(1) as f32 / size.height.max(1) as f32
    }

    /// Shows a picture under this overlay, in place of the picture's own.
    /// After an error, nothing is shown until [`Window::load`] succeeds.
    pub fn present(
        &mut self,
        picture: &Picture,
        overlay: &Overlay,
        view: View,
        pacing: Pacing,
    ) -> Result<()> {
        let shown = self.try_present(picture, overlay, view, pacing);
        if shown.is_err() {
            self.graphics = None;
        }
        shown
    }

    fn try_present(
        &mut self,
        picture: &Picture,
        overlay: &Overlay,
        view: View,
        pacing: Pacing,
    ) -> Result<()> {
        let PhysicalSize { width, height } = self.window.inner_size();
        let has_area = width > 0 && height > 0;
        let Some(Graphics {
            renderer,
            swapchain,
        }) = self.graphics.as_mut().filter(|_| has_area)
        else {
            if pacing == Pacing::Display {
                std::thread::sleep(IDLE_FRAME);
            }
            return Ok(());
        };
        if pacing == Pacing::Mirror && !renderer.is_ready()? {
            return Ok(());
        }
        renderer.wait()?;
        swapchain.show(vk::Extent2D { width, height }, pacing, |target| {
            renderer.draw(picture, overlay, &[view], target)?;
            Ok(())
        })
    }
}

//! Presents in a desktop window, and reports its keyboard and mouse.

mod swapchain;

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use ash::vk;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{DeviceEvent, DeviceId, ElementState, KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::{Key as WinitKey, NamedKey};
use winit::platform::pump_events::EventLoopExtPumpEvents;
use winit::window::{CursorGrabMode, Fullscreen, WindowId};

use crate::overlay::Overlay;
use crate::picture::{Assets, Picture, View};
use crate::render::Renderer;
use swapchain::Swapchain;

const USUAL_SIZE: [u32; 2] = [1280, 720];
const SOFTWARE_SIZE: [u32; 2] = [960, 540];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Backspace,
    Escape,
    Control,
    Help,
    Tab,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Pressed(Key),
    Released(Key),
    Typed(char),
    /// The mouse moved this far to the right and down.
    Mouse([f32; 2]),
    Click,
    RightClick,
    Unfocused,
    Closed,
}

#[derive(Default)]
struct Events {
    window: Option<Result<winit::window::Window>>,
    title: String,
    inputs: Vec<Input>,
}

impl Events {
    fn key(&mut self, event: KeyEvent) {
        let key = match event.logical_key {
            WinitKey::Named(NamedKey::ArrowUp) => Key::Up,
            WinitKey::Named(NamedKey::ArrowDown) => Key::Down,
            WinitKey::Named(NamedKey::ArrowLeft) => Key::Left,
            WinitKey::Named(NamedKey::ArrowRight) => Key::Right,
            WinitKey::Named(NamedKey::Enter) => Key::Enter,
            WinitKey::Named(NamedKey::Backspace) => Key::Backspace,
            WinitKey::Named(NamedKey::Escape) => Key::Escape,
            WinitKey::Named(NamedKey::Control) => Key::Control,
            WinitKey::Named(NamedKey::Tab) => Key::Tab,
            WinitKey::Named(NamedKey::F1) => Key::Help,
            _ if !event.state.is_pressed() => return,
            _ => {
                return self.inputs.extend(
                    event
                        .text
                        .iter()
                        .flat_map(|text| text.chars())
                        .filter(|c| !c.is_control())
                        .map(Input::Typed),
                );
            }
        };
        if !event.repeat || key == Key::Backspace {
            self.inputs.push(if event.state.is_pressed() {
                Input::Pressed(key)
            } else {
                Input::Released(key)
            });
        }
    }
}

impl ApplicationHandler for Events {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes = winit::window::Window::default_attributes()
            .with_title(&self.title)
            .with_visible(false);
        self.window = Some(event_loop.create_window(attributes).map_err(Into::into));
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.key(event),
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => self.inputs.push(Input::Click),
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Right,
                ..
            } => self.inputs.push(Input::RightClick),
            WindowEvent::Focused(false) => self.inputs.push(Input::Unfocused),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.inputs.push(Input::Closed),
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion {
            delta: (right, down),
        } = event
        {
            self.inputs.push(Input::Mouse([right as f32, down as f32]));
        }
    }
}

/// Its fields are dropped in this order, which Vulkan and the window system both need.
pub struct Window {
    /// `None` while there is no working device.
    surface: Option<(Renderer, Swapchain)>,
    window: winit::window::Window,
    events: Events,
    event_loop: EventLoop<()>,
    has_mouse: bool,
}

impl Window {
    /// Fails at once where there is plainly no display.
    pub fn check_display() -> Result<()> {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        anyhow::ensure!(
            !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"),
            "there is no display"
        );
        Ok(())
    }

    /// A process can open only one, once.
    pub fn open(title: &str, size: Option<[u32; 2]>, assets: &Assets) -> Result<Window> {
        let mut event_loop =
            EventLoop::new().map_err(|_| anyhow!("the display does not answer"))?;
        let mut events = Events {
            title: title.into(),
            ..Events::default()
        };
        event_loop.pump_app_events(Some(Duration::ZERO), &mut events);
        let window = events
            .window
            .take()
            .context("the display made no window")??;
        let mut opened = Window {
            surface: None,
            window,
            events,
            event_loop,
            has_mouse: false,
        };
        opened.load(assets)?;
        let [width, height] = size.unwrap_or(if opened.is_software() {
            SOFTWARE_SIZE
        } else {
            USUAL_SIZE
        });
        let _ = opened
            .window
            .request_inner_size(PhysicalSize::new(width, height));
        opened.window.set_visible(true);
        Ok(opened)
    }

    /// Makes a new device with these assets: for another story, or after the last device was lost.
    pub fn load(&mut self, assets: &Assets) -> Result<()> {
        self.surface = None;
        // SAFETY: the window is dropped after the swapchain.
        let swapchain = unsafe { Swapchain::new(&self.window) }?;
        let renderer = Renderer::new(
            &swapchain.gpu,
            swapchain.shape,
            assets,
            !swapchain.gpu.is_software(),
        )?;
        self.surface = Some((renderer, swapchain));
        Ok(())
    }

    pub fn is_software(&self) -> bool {
        self.surface
            .as_ref()
            .is_some_and(|(_, swapchain)| swapchain.gpu.is_software())
    }

    pub fn fill_screen(&self) {
        self.window
            .set_fullscreen(Some(Fullscreen::Borderless(None)));
    }

    /// What has happened since the last call.
    pub fn inputs(&mut self) -> impl Iterator<Item = Input> {
        self.event_loop
            .pump_app_events(Some(Duration::ZERO), &mut self.events);
        let has_mouse = self.has_mouse;
        self.events
            .inputs
            .drain(..)
            .filter(move |input| has_mouse || !matches!(input, Input::Mouse(_)))
    }

    /// Hides the pointer and keeps it in the window, or gives it back.
    pub fn capture_mouse(&mut self, wanted: bool) {
        if wanted != self.has_mouse && (!wanted || self.window.has_focus()) {
            let modes = if wanted {
                &[CursorGrabMode::Locked, CursorGrabMode::Confined][..]
            } else {
                &[CursorGrabMode::None]
            };
            self.has_mouse = modes
                .iter()
                .any(|mode| self.window.set_cursor_grab(*mode).is_ok())
                && wanted;
            self.window.set_cursor_visible(!self.has_mouse);
        }
    }

    /// The width over the height.
    pub fn aspect(&self) -> f32 {
        let size = self.window.inner_size();
        size.width.max(1) as f32 / size.height.max(1) as f32
    }

    /// Without `may_wait`, a frame is skipped if the last is not finished, so as not to hold up a headset.
    /// After an error, nothing is shown until [`Window::load`] succeeds.
    pub fn present(
        &mut self,
        picture: &Picture,
        overlay: &Overlay,
        view: View,
        may_wait: bool,
    ) -> Result<()> {
        /// A hidden window may give no image, and the story must not wait for one.
        const PATIENCE: Duration = Duration::from_millis(100);
        let (PhysicalSize { width, height }, patience) = (
            self.window.inner_size(),
            if may_wait { PATIENCE } else { Duration::ZERO },
        );
        let Some((renderer, swapchain)) = self.surface.as_mut().filter(|_| width > 0 && height > 0)
        else {
            std::thread::sleep(patience / 5);
            return Ok(());
        };
        let mut show = || {
            if !may_wait && !renderer.is_ready()? {
                return Ok(());
            }
            renderer.wait()?;
            swapchain.show(vk::Extent2D { width, height }, patience, |target| {
                renderer.draw(picture, overlay, &[view], target).map(drop)
            })
        };
        show().inspect_err(|_| self.surface = None)
    }
}

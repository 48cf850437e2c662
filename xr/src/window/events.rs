//! Turns winit's callbacks into a list of inputs.

use anyhow::Result;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, ElementState, KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{self, NamedKey};
use winit::window::{Window, WindowId};

use crate::input::{Input, Key};

/// Gathers what happens while the event loop is pumped.
pub(super) struct Events {
    title: String,
    /// winit makes a window only in a callback, which leaves it here, hidden, to be taken.
    pub new_window: Option<Result<Window>>,
    pub inputs: Vec<Input>,
}

impl Events {
    pub fn new(title: &str) -> Events {
        Events {
            title: title.into(),
            new_window: None,
            inputs: Vec::new(),
        }
    }

    fn add_key_event(&mut self, event: &KeyEvent) {
        match key_of(&event.logical_key) {
            Some(key) if event.repeat && key != Key::Backspace => {}
            Some(key) if event.state.is_pressed() => self.inputs.push(Input::Pressed(key)),
            Some(key) => self.inputs.push(Input::Released(key)),
            None if event.state.is_pressed() => {
                let text = event.text.as_deref().unwrap_or_default();
                let printable = text.chars().filter(|character| !character.is_control());
                self.inputs.extend(printable.map(Input::Typed));
            }
            None => {}
        }
    }
}

impl ApplicationHandler for Events {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes = Window::default_attributes()
            .with_title(&self.title)
            .with_visible(false);
        self.new_window = Some(event_loop.create_window(attributes).map_err(Into::into));
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => {
                self.add_key_event(&event);
            }
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button,
                ..
            } => match button {
                MouseButton::Left => self.inputs.push(Input::Click),
                MouseButton::Right => self.inputs.push(Input::RightClick),
                _ => {}
            },
            WindowEvent::Focused(false) => self.inputs.push(Input::Unfocused),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.inputs.push(Input::Closed),
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta } = event {
            let (right, down) = delta;
            self.inputs.push(Input::Mouse([right as f32, down as f32]));
        }
    }
}

fn key_of(key: &keyboard::Key) -> Option<Key> {
    let keyboard::Key::Named(named) = key else {
        return None;
    };
    match named {
        NamedKey::ArrowUp => Some(Key::Up),
        NamedKey::ArrowDown => Some(Key::Down),
        NamedKey::ArrowLeft => Some(Key::Left),
        NamedKey::ArrowRight => Some(Key::Right),
        NamedKey::Enter => Some(Key::Enter),
        NamedKey::Backspace => Some(Key::Backspace),
        NamedKey::Escape => Some(Key::Escape),
        NamedKey::Control => Some(Key::Control),
        NamedKey::Tab => Some(Key::Tab),
        NamedKey::F1 => Some(Key::Help),
        _ => None,
    }
}

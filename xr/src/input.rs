//! What someone at a keyboard and a mouse does, apart from any window system.

/// A key that types nothing, and that the program has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Enter or Return.
    Enter,
    /// The only one of these that repeats while it is held.
    Backspace,
    /// Esc.
    Escape,
    /// Either Ctrl key.
    Control,
    /// F1.
    Help,
    /// The tab key, which is never typed as a character.
    Tab,
}

/// One thing that happened at a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// A key went down.
    Pressed(Key),
    /// A key came up.
    Released(Key),
    /// A printable character, in the keyboard's own layout.
    Typed(char),
    /// The captured mouse moved this far to the right and down.
    Mouse([f32; 2]),
    /// The left button went down.
    Click,
    /// The right button went down.
    RightClick,
    /// The window lost the keyboard, so no release will come for the keys that are held.
    Unfocused,
    /// Someone asked to close the window, or it is gone.
    Closed,
}

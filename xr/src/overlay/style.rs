//! How text looks.

/// Linear red, green and blue, and then the opacity.
pub type Colour = [f32; 4];

/// Which part of each line is put at the position given.
#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    /// Its start.
    Left,
    /// Its middle.
    Centre,
}

/// How a piece of text is laid out and coloured. Lengths are in the canvas's units.
#[derive(Clone, Copy)]
pub struct TextStyle {
    /// The height of the letters, from ascender to descender.
    pub size: f32,
    /// Of the letters.
    pub colour: Colour,
    /// How the lines stand under each other.
    pub align: Align,
    /// Lines wrap at this width.
    pub width: f32,
    /// The colour of a panel behind each line, to keep it legible over any picture.
    pub backing: Option<Colour>,
}

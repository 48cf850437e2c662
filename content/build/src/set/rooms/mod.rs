//! The building itself: floors, ceilings, walls with their trim, doors and windows.

mod door;
mod opening;
mod plan;
mod room;
mod wall;
mod window;

pub use opening::add_opening;
pub use room::add_room;

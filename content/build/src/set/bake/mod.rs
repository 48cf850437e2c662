//! Bakes the lamps' light, with soft shadows and bounces: into a lightmap for the rooms' flat
//! panels, into the vertices of the furniture, and into probes for whatever moves.
//!
//! Bounces are gathered in rounds, as in radiosity. In each, every sample looks at the light that
//! the round before stored on the surfaces about it.

mod lightmap;
mod probes;
mod rounds;
mod sample;
mod tracer;
mod vertex_light;

pub use lightmap::Panel;
pub use rounds::{UnlitSet, bake};

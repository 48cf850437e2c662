//! The kinds of drawing, each of which has its own pipeline.

use std::ffi::CStr;

/// In the order of drawing: what is solid, then what is blended over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pass {
    /// Skinned meshes but for hair.
    Bodies,
    /// The opaque part of hair, which writes depth.
    HairCore,
    /// Rigid meshes that the lamps light.
    Props,
    /// Meshes whose light is baked. They come late, since the rest hides much of them.
    Room,
    /// All of the hair again, blended.
    HairEdges,
    /// Rigid meshes that can be seen through.
    Glass,
    /// Text and panels, which nothing hides.
    Overlay,
}

impl Pass {
    /// In the order of their discriminants.
    pub const ALL: [Pass; 7] = [
        Pass::Bodies,
        Pass::HairCore,
        Pass::Props,
        Pass::Room,
        Pass::HairEdges,
        Pass::Glass,
        Pass::Overlay,
    ];

    /// A blended pass writes no depth, and is drawn from far to near.
    pub fn is_blended(self) -> bool {
        self >= Pass::HairEdges
    }

    /// An entry point in `shaders.wgsl`.
    pub fn vertex_shader(self) -> &'static CStr {
        match self {
            Pass::Bodies | Pass::HairCore | Pass::HairEdges => c"skinned_vertex",
            Pass::Props | Pass::Room | Pass::Glass => c"rigid_vertex",
            Pass::Overlay => c"overlay_vertex",
        }
    }

    /// An entry point in `shaders.wgsl`.
    pub fn fragment_shader(self) -> &'static CStr {
        match self {
            Pass::Bodies | Pass::Props | Pass::HairEdges | Pass::Glass => c"lit_fragment",
            Pass::HairCore => c"cutout_fragment",
            Pass::Room => c"baked_fragment",
            Pass::Overlay => c"overlay_fragment",
        }
    }
}

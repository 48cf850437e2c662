//! Finds what each mesh moves with, by its model and its name.

use nightcap_drama::{Entity, Story};
use nightcap_model::Mesh;

use super::prop::{DrinkHeights, Prop};
use crate::assets::{Assets, ModelKind};
use crate::side::Side;

/// What a mesh moves with. Props and actors are given by their places in the scene's lists.
#[derive(Clone, Copy)]
pub(super) enum Mount {
    Fixed,
    Prop(usize),
    Drink { cup: usize, heights: DrinkHeights },
    Hand(Side),
    Actor(usize),
}

/// One for each of the assets' meshes, in their order.
pub(super) fn mounts_of(assets: &Assets, props: &[Prop], story: &Story) -> Vec<Mount> {
    let mut sides = Side::BOTH.into_iter();
    let mounts = assets.meshes().map(|(kind, mesh)| match kind {
        ModelKind::Set => mount_on_set(mesh, props, story),
        ModelKind::Hands => Mount::Hand(sides.next().unwrap_or(Side::Right)),
        ModelKind::Cast(index) => Mount::Actor(index),
    });
    mounts.collect()
}

fn mount_on_set(mesh: &Mesh, props: &[Prop], story: &Story) -> Mount {
    let prop_named = |name: &str| {
        props
            .iter()
            .position(|prop| story.name_of(Entity::Thing(prop.id)) == name)
    };
    let Some(cup) = mesh.name.strip_suffix(".drink").and_then(prop_named) else {
        return prop_named(&mesh.name).map_or(Mount::Fixed, Mount::Prop);
    };
    let bounds = mesh.bounds().unwrap_or_default();
    let heights = DrinkHeights {
        bottom: bounds.min.y,
        top: bounds.max.y,
    };
    Mount::Drink { cup, heights }
}

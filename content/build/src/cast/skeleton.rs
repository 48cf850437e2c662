//! Places a person's bones in their body, and says which bones move each vertex.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use nalgebra::{Point3, Vector3};
use nightcap_model::Bone;

use super::base_mesh::{Anchor, BaseMesh, Field, Joint, Side};

/// A bone with no more of a share in a vertex than this is left out.
const NEGLIGIBLE_SHARE: f32 = 0.004;

/// How much one bone moves a vertex.
#[derive(Clone, Copy, Default)]
pub struct Influence {
    pub bone: usize,
    pub share: f32,
}

/// All that move one vertex. A bone can be among them more than once.
pub type Influences = Vec<Influence>;

/// The rig's bones, placed in a body whose vertices are at `positions`. Parents come first.
pub fn place_bones(base: &BaseMesh, positions: &Field) -> Result<Vec<Bone>> {
    let mut joints = base.joints()?;
    add_fingertips_and_eyes(&mut joints);
    let mut bones: Vec<Bone> = Vec::new();
    let mut unvisited: Vec<Option<usize>> = vec![None];
    while let Some(parent) = unvisited.pop() {
        let parent_name = parent.map_or(String::new(), |parent| bones[parent].name.clone());
        for (name, joint) in &joints {
            if joint.parent.as_deref().unwrap_or_default() != parent_name {
                continue;
            }
            let head = match parent {
                Some(_) => locate(&joint.head, base, positions),
                None => Point3::origin(),
            };
            unvisited.push(Some(bones.len()));
            bones.push(Bone {
                name: name.clone(),
                parent,
                head,
            });
        }
    }
    Ok(bones)
}

/// Fingers need tips to aim, and eyes need bones to turn. The rig has neither.
fn add_fingertips_and_eyes(joints: &mut BTreeMap<String, Joint>) {
    let leaf = |parent: &str, head: Anchor| Joint {
        parent: Some(parent.into()),
        head,
        tail: Anchor::default(),
    };
    let mut added = Vec::new();
    for (name, joint) in joints.iter().filter(|(name, _)| name.contains("_03_")) {
        added.push((name.replace("_03_", "_04_"), leaf(name, joint.tail.clone())));
    }
    for side in Side::BOTH {
        let middle = Anchor {
            cube_name: format!("joint-{}-eye", side.letter()),
            ..Anchor::default()
        };
        added.push((eye_bone(side), leaf("head", middle)));
    }
    joints.extend(added);
}

fn eye_bone(side: Side) -> String {
    format!("eye_{}", side.letter())
}

fn locate(anchor: &Anchor, base: &BaseMesh, positions: &Field) -> Point3<f32> {
    let vertices: Vec<usize> = match base.groups.get(&anchor.cube_name) {
        Some(group) => group.iter().copied().collect(),
        None => anchor.vertex_indices.clone(),
    };
    let sum: Vector3<f32> = vertices.iter().map(|vertex| positions[*vertex]).sum();
    Point3::from(sum / vertices.len().max(1) as f32)
}

/// The influences on each of the base mesh's vertices.
pub fn bind(base: &BaseMesh, bones: &[Bone], vertex_count: usize) -> Result<Vec<Influences>> {
    let index_of = |name: &str| {
        let index = bones.iter().position(|bone| bone.name == name);
        index.with_context(|| format!("the rig has no bone `{name}`"))
    };
    let mut influences = vec![Influences::new(); vertex_count];
    for (name, weights) in base.weights()? {
        // Nothing may be left behind on the root, which never moves.
        let bone = index_of(if name == "Root" { "pelvis" } else { &name })?;
        for (vertex, share) in weights {
            influences[vertex].push(Influence { bone, share });
        }
    }
    for side in Side::BOTH {
        let bone = index_of(&eye_bone(side))?;
        let eyeball = base.groups.get(&format!("helper-{}-eye", side.letter()));
        for vertex in eyeball.into_iter().flatten() {
            influences[*vertex] = vec![Influence { bone, share: 1.0 }];
        }
    }
    Ok(influences)
}

/// The four bones with the largest shares, which then sum to 1. A GPU's vertex has room for no more.
pub fn strongest_four(influences: &[Influence]) -> [Influence; 4] {
    let mut merged = Influences::new();
    for influence in influences {
        match merged.iter_mut().find(|known| known.bone == influence.bone) {
            Some(known) => known.share += influence.share,
            None => merged.push(*influence),
        }
    }
    merged.retain(|influence| influence.share > NEGLIGIBLE_SHARE);
    if merged.is_empty() {
        merged.push(Influence {
            bone: 0,
            share: 1.0,
        });
    }
    merged.sort_by(|one, other| other.share.total_cmp(&one.share));
    merged.resize(4, Influence::default());
    let total: f32 = merged.iter().map(|influence| influence.share).sum();
    std::array::from_fn(|rank| Influence {
        bone: merged[rank].bone,
        share: merged[rank].share / total,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bones_shares_are_added_before_the_weakest_is_dropped() {
        let influences = [(1, 1.0), (2, 1.5), (3, 3.0), (4, 1.5), (5, 1.25), (1, 1.0)]
            .map(|(bone, share)| Influence { bone, share });

        let strongest = strongest_four(&influences);

        assert_eq!(strongest.map(|kept| kept.bone), [3, 1, 2, 4]);
        assert_eq!(
            strongest.map(|kept| kept.share),
            [0.375, 0.25, 0.1875, 0.1875]
        );
    }

    #[test]
    fn a_vertex_that_nothing_moves_follows_the_root() {
        let strongest = strongest_four(&[]);
        assert_eq!(strongest.map(|kept| kept.share), [1.0, 0.0, 0.0, 0.0]);
    }
}

//! Places a person's bones in their body, and ties their vertices to the bones.

use anyhow::{Context, Result};
use nalgebra::{Point3, Vector3};
use nightcap_xr::model::Bone;

use super::sources::{Anchor, Base, Field, Joint, Proxy};

/// The bones that move one vertex, each with its share.
pub(super) type Ties = Vec<(usize, f32)>;

/// `positions` are in metres, standing on the floor. Also returns the base mesh's ties.
pub(super) fn skeleton(base: &Base, positions: &Field) -> Result<(Vec<Bone>, Vec<Ties>)> {
    let mut joints = base.joints()?;
    let leaf = |parent: &str, head: Anchor| Joint {
        parent: Some(parent.into()),
        head,
        tail: Anchor::default(),
    };
    // Eyes need bones to turn, and fingers need tips to aim.
    let tips: Vec<_> = joints
        .iter()
        .filter(|(name, _)| name.contains("_03_"))
        .map(|(name, joint)| (name.replace("_03_", "_04_"), leaf(name, joint.tail.clone())))
        .collect();
    joints.extend(tips);
    joints.extend(["l", "r"].map(|side| {
        (
            format!("eye_{side}"),
            leaf(
                "head",
                Anchor {
                    cube_name: format!("joint-{side}-eye"),
                    ..Anchor::default()
                },
            ),
        )
    }));
    let (mut bones, mut open) = (Vec::<Bone>::new(), vec![None::<usize>]);
    while let Some(parent) = open.pop() {
        let parent_name = parent.map_or(String::new(), |parent| bones[parent].name.clone());
        for (name, joint) in joints
            .iter()
            .filter(|(_, joint)| joint.parent.as_deref().unwrap_or_default() == parent_name)
        {
            let vertices: Vec<usize> = base
                .groups
                .get(&joint.head.cube_name)
                .map_or(joint.head.vertex_indices.clone(), |cube| {
                    cube.iter().copied().collect()
                });
            let middle = vertices
                .iter()
                .map(|vertex| positions[*vertex])
                .sum::<Vector3<f32>>()
                / vertices.len().max(1) as f32;
            open.push(Some(bones.len()));
            bones.push(Bone {
                name: name.clone(),
                parent,
                head: if parent.is_some() {
                    middle.into()
                } else {
                    Point3::origin()
                },
            });
        }
    }
    let index = |name: &str| {
        bones
            .iter()
            .position(|bone| bone.name == name)
            .with_context(|| format!("the rig has no bone `{name}`"))
    };
    let mut ties = vec![Ties::new(); positions.len()];
    for (name, weights) in base.weights()? {
        // Nothing may be left behind on the root, which never moves.
        let bone = index(if name == "Root" { "pelvis" } else { &name })?;
        weights
            .into_iter()
            .for_each(|(vertex, share)| ties[vertex].push((bone, share)));
    }
    for side in ["l", "r"] {
        let eye = index(&format!("eye_{side}"))?;
        base.groups
            .get(&format!("helper-{side}-eye"))
            .into_iter()
            .flatten()
            .for_each(|vertex| ties[*vertex] = vec![(eye, 1.0)]);
    }
    Ok((bones, ties))
}

pub(super) fn fitted(proxy: &Proxy, ties: &[Ties]) -> Vec<Ties> {
    let mixed = |(anchors, weights): (&[usize; 3], &[f32; 3])| {
        anchors
            .iter()
            .zip(*weights)
            .flat_map(|(anchor, weight)| {
                ties[*anchor]
                    .iter()
                    .map(move |(bone, share)| (*bone, share * weight))
            })
            .collect()
    };
    proxy
        .anchors
        .iter()
        .zip(&proxy.weights)
        .map(mixed)
        .collect()
}

/// The four bones with the largest shares, which then sum to 1.
pub(super) fn strongest(ties: &Ties) -> ([u8; 4], [f32; 4]) {
    let mut merged = Ties::new();
    for (bone, share) in ties {
        match merged.iter_mut().find(|(other, _)| other == bone) {
            Some((_, total)) => *total += share,
            None => merged.push((*bone, *share)),
        }
    }
    merged.retain(|(_, share)| *share > 0.004);
    merged.sort_by(|a, b| b.1.total_cmp(&a.1));
    merged.resize(4, (0, 0.0));
    let total: f32 = merged.iter().map(|(_, share)| share).sum();
    (
        std::array::from_fn(|at| merged[at].0 as u8),
        if total > 0.0 {
            std::array::from_fn(|at| merged[at].1 / total)
        } else {
            [1.0, 0.0, 0.0, 0.0]
        },
    )
}

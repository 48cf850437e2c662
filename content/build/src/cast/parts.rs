//! Fits hair, eyes, teeth and clothes to a figure, with the corrections that each kind needs.

use anyhow::{Context, Result, ensure};
use nalgebra::Vector3;
use nightcap_model::{Bounds, Material, Mesh, Shading};

use super::base_mesh::{FaceFields, Field, Side};
use super::figure::Figure;
use super::look::{Part, PartKind};
use super::proxy::Proxy;
use super::surface::Surface;

/// As they come, the upper teeth are hidden behind the lip.
const TEETH_OFFSET_METRES: Vector3<f32> = Vector3::new(0.0, -0.0034, 0.0012);
/// The light at the front of the mouth.
const TEETH_LIGHT: [f32; 3] = [0.62, 0.57, 0.5];
const TONGUE_LIGHT: [f32; 3] = [0.25, 0.2, 0.2];
/// Over this depth the light in a mouth falls to 1/e.
const MOUTH_FADE_METRES: f32 = 0.012;
const MOST_LIFT_METRES: f32 = 0.02;

/// The part's mesh, with no texture yet.
pub fn fit(part: &Part, proxy: &Proxy, figure: &Figure, face_shapes: &FaceFields) -> Result<Mesh> {
    let kind = part.kind();
    let mut positions = proxy.positions_on(&figure.positions);
    let uvs = proxy.uvs();
    let mut polygons = proxy.polygons()?;
    if kind == PartKind::Eyes {
        polygons.retain(|polygon| !is_cornea(uvs[polygon[0].uv]));
    }
    if let Some(height) = part.below {
        polygons.retain(|polygon| {
            polygon
                .iter()
                .all(|corner| positions[corner.vertex].y < height)
        });
    }
    adjust(&mut positions, part, figure)?;
    let mut own_shapes = FaceFields::new();
    if kind.follows_face() {
        for (name, movement) in face_shapes {
            own_shapes.insert(name.clone(), proxy.transfer(movement));
        }
    }
    let surface = Surface {
        polygons,
        positions: &positions,
        uvs,
        influences: &proxy.transfer_influences(&figure.influences),
        face_shapes: &own_shapes,
    };
    let mut mesh = surface.to_mesh(&part.from, material_of(kind));
    match kind {
        PartKind::Eyes => round_off_eyes(&mut mesh),
        PartKind::Teeth => darken_toward_throat(&mut mesh, TEETH_LIGHT),
        PartKind::Tongue => darken_toward_throat(&mut mesh, TONGUE_LIGHT),
        _ => {}
    }
    ensure!(!mesh.indices.is_empty(), "nothing is left of it");
    Ok(mesh)
}

/// The file in the part's folder that is its texture.
pub fn texture_name<'a>(part: &'a Part, proxy: &'a Proxy) -> Result<&'a str> {
    let chosen = part.texture.as_deref();
    chosen.or(proxy.texture()).context("it has no texture")
}

/// The cornea is a clear shell over the iris, and has its own corner of the texture.
fn is_cornea([across, up]: [f32; 2]) -> bool {
    across > 0.85 && up < 0.15
}

fn material_of(kind: PartKind) -> Material {
    let material = |shading, roughness| Material {
        shading,
        roughness,
        ..Material::default()
    };
    match kind {
        PartKind::Hair => material(Shading::Hair, 0.5),
        PartKind::Eyebrows | PartKind::Eyelashes => material(Shading::Hair, 1.0),
        PartKind::Eyes => material(Shading::Eye, 0.1),
        PartKind::Teeth | PartKind::Tongue => material(Shading::Plain, 0.4),
        PartKind::Clothes | PartKind::Other => material(Shading::Plain, 0.8),
    }
}

/// Moves a part from where its file puts it.
fn adjust(positions: &mut Field, part: &Part, figure: &Figure) -> Result<()> {
    if part.kind() == PartKind::Teeth {
        for position in positions.iter_mut() {
            *position += TEETH_OFFSET_METRES;
        }
    }
    if let Some(metres) = part.lift {
        ensure!(
            (0.0..=MOST_LIFT_METRES).contains(&metres),
            "`lift` must be from 0 to {MOST_LIFT_METRES} metres"
        );
        if let Some(crown) = figure.crown() {
            lift_off_scalp(positions, crown, metres);
        }
    }
    Ok(())
}

/// Hair that dips into the scalp has a jagged edge, so it is moved away from the skull's middle.
fn lift_off_scalp(hair: &mut Field, crown: Vector3<f32>, metres: f32) {
    const SKULL_RADIUS_METRES: f32 = 0.1;
    /// This far below the skull's middle, hair stays where it is.
    const FADE_METRES: f32 = 0.05;
    /// Of what stands above the crown, where lifted hair would come to a peak.
    const FLATTENED_SHARE: f32 = 0.4;
    for position in hair {
        let from_middle = *position - crown + Vector3::y() * SKULL_RADIUS_METRES;
        let strength = (from_middle.y / FADE_METRES + 1.0).clamp(0.0, 1.0);
        *position += from_middle.normalize() * metres * strength;
        position.y -= (position.y - crown.y).max(0.0) * FLATTENED_SHARE;
    }
}

/// Gives each eye the normals of a ball, so that its sunken iris catches the light as a cornea would.
fn round_off_eyes(eyes: &mut Mesh) {
    for side in Side::BOTH {
        let Some(ball) = Bounds::of(eyes.positions().filter(|position| side.holds(*position)))
        else {
            continue;
        };
        let middle = ball.centre().coords;
        let radius = ball.size().x / 2.0;
        for vertex in &mut eyes.vertices {
            if side.holds(vertex.position) {
                let sideways = (Vector3::from(vertex.position) - middle).xy() / radius;
                let forward = (1.0 - sideways.norm_squared()).max(0.01).sqrt();
                vertex.normal = [sideways.x, sideways.y, forward];
            }
        }
    }
}

/// Little light gets into a mouth, and less the further back.
fn darken_toward_throat(mesh: &mut Mesh, light_at_front: [f32; 3]) {
    let front = mesh.bounds().unwrap_or_default().max.z;
    for vertex in &mut mesh.vertices {
        let share = ((vertex.position[2] - front) / MOUTH_FADE_METRES).exp();
        vertex.light = light_at_front.map(|light| light * share);
    }
}

// All the shaders. `shader_data.rs` lays out their inputs, and `pass.rs` pairs their entry points.
// All lighting is linear. The target is sRGB, so the encoding is done once, by the hardware.

struct Lamp {
    position: vec3f,
    // From 0, shining every way, to 1, shining only down.
    downward: f32,
    colour: vec3f,
    radius: f32,
}

struct ShadowCaster {
    left_foot: vec3f,
    right_foot: vec3f,
    head: vec3f,
}

struct Frame {
    clip_from_world: array<mat4x4f, 2>,
    eyes: array<vec3f, 2>,
    lamps: array<Lamp, 8>,
    shadow_casters: array<ShadowCaster, 4>,
    tint: vec3f,
    brightness: f32,
    // A point, and how much the rest is dimmed beside it.
    focus: vec3f,
    dimming: f32,
    lamp_count: u32,
    shadow_caster_count: u32,
    // 1 to spend time on every lamp's highlight, and 0 not to.
    is_fine: u32,
    contrast: f32,
}

struct Draw {
    // The top three rows of the transform.
    row_x: vec4f,
    row_y: vec4f,
    row_z: vec4f,
    colour: vec4f,
    roughness: f32,
    metal: f32,
    glow: f32,
    shading: f32,
    // For a sheet of the overlay, which has no bones, 1 if it is in the world.
    first_bone: u32,
    first_weight: u32,
    // A byte for each lamp, which says how much of it arrives.
    lamp_shares: vec2u,
    light_from_above: vec3f,
    light_from_below: vec3f,
}

// How one face shape moves one vertex.
struct Shift {
    position: vec3f,
    slot: u32,
    normal: vec3f,
}

// The model's `Shading`, by its discriminants. From `SKIN` on, they are people.
const SKIN = 2.0;
const HAIR = 3.0;
const EYE = 4.0;
// A lightmap stores the square root of the light over this.
const LIGHTMAP_RANGE = 4.0;
// What moves casts no shadow on itself, so it gets less of the lamps than an open surface would.
const DIRECT_SHARE = 0.68;
// Hair that is this opaque hides what is behind it.
const SOLID_ALPHA = 0.92;
// Hair that is this rough is brows or lashes, which do not shine.
const MATT_HAIR_ROUGHNESS = 0.9;
// A baked surface that is this rough has no highlights.
const MATT_ROOM_ROUGHNESS = 0.6;
// A face shape with less weight than this is skipped.
const LEAST_SHAPE_WEIGHT = 0.004;
// People shade nothing higher than this, in metres.
const HIGHEST_SHADOW = 1.5;
// Colours are kept as they are up to the knee, and then roll off over the shoulder.
const KNEE = 0.6;
const SHOULDER = 0.4;

var<immediate> draw: Draw;
@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<storage> bone_rows: array<vec4f>;
@group(0) @binding(2) var<storage> shape_weights: array<f32>;
@group(0) @binding(3) var<storage> shifts: array<Shift>;
@group(0) @binding(4) var lightmap: texture_2d<f32>;
@group(0) @binding(5) var clamped: sampler;
@group(0) @binding(6) var tiled: sampler;
@group(1) @binding(0) var base_texture: texture_2d<f32>;

// Vertices

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    // In the texture, and then in the lightmap.
    @location(2) uv: vec4f,
    // On a baked surface, the light that falls here. On others, how open it is to light.
    @location(3) light: vec3f,
    @location(4) joints: vec4u,
    @location(5) joint_weights: vec4f,
    // The start and the end of its run of shifts.
    @location(6) shifts: vec2u,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec4f,
    @location(3) light: vec3f,
    @location(4) to_eye: vec3f,
}

fn draw_transform() -> mat3x4f {
    return mat3x4f(draw.row_x, draw.row_y, draw.row_z);
}

// Takes a posed position and normal into the world, and into one eye's view.
fn project(vertex: Vertex, position: vec3f, normal: vec3f, view: u32) -> Fragment {
    let transform = draw_transform();
    let world = vec4f(position, 1.0) * transform;
    let clip = frame.clip_from_world[view] * vec4f(world, 1.0);
    let world_normal = vec4f(normal, 0.0) * transform;
    let to_eye = frame.eyes[view] - world;
    return Fragment(clip, world, world_normal, vertex.uv, vertex.light, to_eye);
}

@vertex
fn rigid_vertex(vertex: Vertex, @builtin(view_index) view: u32) -> Fragment {
    return project(vertex, vertex.position, vertex.normal, view);
}

fn weighted_bone(joint: u32, weight: f32) -> mat3x4f {
    let row = (draw.first_bone + joint) * 3u;
    return mat3x4f(bone_rows[row], bone_rows[row + 1u], bone_rows[row + 2u]) * weight;
}

// Sparse morph targets, and then linear blend skinning.
@vertex
fn skinned_vertex(vertex: Vertex, @builtin(view_index) view: u32) -> Fragment {
    var position = vertex.position;
    var normal = vertex.normal;
    for (var index = vertex.shifts.x; index < vertex.shifts.y; index++) {
        let weight = shape_weights[draw.first_weight + shifts[index].slot];
        if weight > LEAST_SHAPE_WEIGHT {
            position += shifts[index].position * weight;
            normal += shifts[index].normal * weight;
        }
    }
    let joints = vertex.joints;
    let weights = vertex.joint_weights;
    var skinning = weighted_bone(joints.x, weights.x);
    if weights.y > 0.0 {
        skinning += weighted_bone(joints.y, weights.y)
            + weighted_bone(joints.z, weights.z)
            + weighted_bone(joints.w, weights.w);
    }
    return project(vertex, vec4f(position, 1.0) * skinning, vec4f(normal, 0.0) * skinning, view);
}

// What rooms, props and people share

// Applies the tint, the focus and the contrast. Then it compresses the brightest channel, and fades
// very bright colours toward white.
fn tone_map(light: vec3f, position: vec3f) -> vec3f {
    let from_focus = position - frame.focus;
    let dimmed = 1.0 - frame.dimming * smoothstep(0.6, 5.0, dot(from_focus, from_focus));
    let tinted = light * frame.tint * dimmed;
    let colour = tinted * mix(1.0, min(0.55 + 1.6 * tinted.g, 1.15), frame.contrast);

    let peak = max(max(colour.r, colour.g), max(colour.b, 1e-4));
    let excess = max(peak - KNEE, 0.0);
    let new_peak = min(peak, KNEE) + SHOULDER * excess / (excess + SHOULDER);
    let whiteness = 1.0 - 1.0 / (0.2 * (peak - new_peak) + 1.0);
    return mix(colour * new_peak / peak, vec3f(new_peak), whiteness) * frame.brightness;
}

struct Lamplight {
    colour: vec3f,
    to_lamp: vec3f,
}

// What a lamp sends to a point, if nothing is in the way. It must agree with `Lamp::falloff`, by
// which the rooms are baked.
fn lamplight(index: u32, position: vec3f) -> Lamplight {
    let lamp = frame.lamps[index];
    let offset = lamp.position - position;
    let distance_squared = dot(offset, offset);
    let to_lamp = offset * inverseSqrt(distance_squared);
    let beam = 1.0 + lamp.downward * (sqrt(max(to_lamp.y, 0.0)) * 1.3 - 1.0);
    let falloff = beam / (distance_squared + 0.35);
    return Lamplight(lamp.colour * falloff, to_lamp);
}

// GGX with Kelemen's visibility, less its Fresnel term, for lamps that are not quite points.
fn highlight(normal: vec3f, to_eye: vec3f, to_lamp: vec3f, roughness: f32) -> f32 {
    let halfway = normalize(to_eye + to_lamp);
    let alpha = max(roughness * roughness, 0.045);
    let n_dot_h = max(dot(normal, halfway), 0.0);
    let n_dot_l = max(dot(normal, to_lamp), 0.0);
    let l_dot_h = dot(to_lamp, halfway);
    let root_distribution = alpha / (n_dot_h * n_dot_h * (alpha * alpha - 1.0) + 1.0);
    return root_distribution * root_distribution * 0.25 / max(l_dot_h * l_dot_h, 0.15) * n_dot_l;
}

// The fifth power from Schlick's approximation of Fresnel reflection: 1 at a grazing angle.
fn grazing(normal: vec3f, to_eye: vec3f) -> f32 {
    let away = 1.0 - clamp(dot(normal, to_eye), 0.0, 1.0);
    return away * away * away * away * away;
}

// Rooms

// The share of the light that is left at this offset from something that darkens its surroundings.
fn blob_shadow(offset: vec3f, strength: f32, softness: f32) -> f32 {
    return 1.0 - strength / (dot(offset, offset) + softness);
}

// How much light the people leave to a point of the room: they darken the floor at their feet, and
// each casts one soft shadow from the first lamp, as an upright pole would.
fn unshadowed(position: vec3f) -> f32 {
    var open = 1.0;
    if position.y > HIGHEST_SHADOW {
        return open;
    }
    let to_lamp = frame.lamps[0].position - position;
    for (var index = 0u; index < frame.shadow_caster_count; index++) {
        let left = frame.shadow_casters[index].left_foot - position;
        let right = frame.shadow_casters[index].right_foot - position;
        let middle = (left + right) * 0.5;
        open *= blob_shadow(left, 0.008, 0.008)
            * blob_shadow(right, 0.008, 0.008)
            * blob_shadow(middle, 0.035, 0.13);

        let head = frame.shadow_casters[index].head - position;
        let along = clamp(dot(head.xz, to_lamp.xz) / max(dot(to_lamp.xz, to_lamp.xz), 1e-4), 0.0, 1.0);
        let nearest = to_lamp * along;
        let over_head = max(nearest.y - head.y + 0.25, 0.0) * 0.6;
        let miss = length(vec3f(nearest.x - head.x, over_head, nearest.z - head.z));
        let cover = 1.0 - smoothstep(0.05, 0.24 + 0.2 * along, miss);
        let nearness = 1.0 - smoothstep(1.0, 5.0, dot(middle, middle));
        open *= 1.0 - 0.3 * cover * nearness;
    }
    return mix(open, 1.0, smoothstep(1.0, HIGHEST_SHADOW, position.y));
}

@fragment
fn baked_fragment(in: Fragment, @builtin(front_facing) is_front: bool) -> @location(0) vec4f {
    let albedo = textureSample(base_texture, tiled, in.uv.xy).rgb * draw.colour.rgb;
    let stored = textureSampleLevel(lightmap, clamped, in.uv.zw, 0.0).rgb;
    let light = stored * stored * LIGHTMAP_RANGE * in.light * unshadowed(in.position);
    var colour = albedo * (light + draw.glow);
    if draw.roughness < MATT_ROOM_ROUGHNESS {
        let normal = normalize(select(-in.normal, in.normal, is_front));
        let to_eye = normalize(in.to_eye);
        let reflectance = mix(vec3f(0.04), albedo, draw.metal);
        let sheen = light * grazing(normal, to_eye) * (MATT_ROOM_ROUGHNESS - draw.roughness) * 0.6;
        colour = colour * (1.0 - 0.45 * draw.metal) + sheen;
        for (var index = 0u; index < frame.lamp_count * frame.is_fine; index++) {
            let lamp = lamplight(index, in.position);
            // Where little light was baked, the lamp is hidden.
            let arriving = min(lamp.colour, light);
            colour += reflectance * arriving * highlight(normal, to_eye, lamp.to_lamp, draw.roughness);
        }
    }
    return vec4f(tone_map(colour, in.position), 1.0);
}

// Props and people

struct Surface {
    position: vec3f,
    normal: vec3f,
    to_eye: vec3f,
    is_glossy_hair: bool,
    // In glossy hair, how light this strand is beside the rest. Elsewhere it is 1.
    strand_shade: f32,
    // 1 for people, whose light is made to flatter them, and 0 for things.
    flattery: f32,
}

struct Lighting {
    diffuse: vec3f,
    specular: vec3f,
}

// After Kajiya and Kay: hair shines in a band across its strands, which are taken to hang downward.
fn hair_highlight(surface: Surface, to_lamp: vec3f) -> f32 {
    let normal = surface.normal;
    let shift = normal.y + (surface.strand_shade - 1.0) * 0.35;
    let strand = normalize(vec3f(0.0, -1.0, 0.001) + normal * shift);
    let along = dot(strand, normalize(surface.to_eye + to_lamp));
    let band = pow(max(1.0 - along * along, 0.0), 45.0);
    return band * max(dot(normal, to_lamp), 0.0) * (1.0 - normal.y * normal.y) * 1.3;
}

// Wrap lighting: light goes a little way under skin, red furthest, and right through hair.
fn light_wrap() -> vec3f {
    if draw.shading == SKIN {
        return vec3f(0.5, 0.44, 0.42);
    }
    return select(vec3f(0.12), vec3f(0.6), draw.shading == HAIR);
}

fn lamp_share(index: u32) -> f32 {
    let word = select(draw.lamp_shares.x, draw.lamp_shares.y, index > 3u);
    let byte = (word >> (index % 4u * 8u)) & 255u;
    return f32(byte) / 255.0 * DIRECT_SHARE;
}

fn light_from_lamps(surface: Surface) -> Lighting {
    let wrap = light_wrap();
    var diffuse = vec3f(0.0);
    var specular = vec3f(0.0);
    for (var index = 0u; index < frame.lamp_count; index++) {
        let share = lamp_share(index);
        if share > 0.0 {
            let lamp = lamplight(index, surface.position);
            // As on a stage, people are lit from lower down and further forward than the lamps are.
            let nudge = surface.to_eye * 0.45 - vec3f(0.0, lamp.to_lamp.y * 0.4, 0.0);
            let to_lamp = normalize(lamp.to_lamp + nudge * surface.flattery);
            let light = lamp.colour * share / (1.0 + lamp.colour.g * share * 0.55 * surface.flattery);
            diffuse += light * max((dot(surface.normal, to_lamp) + wrap) / (1.0 + wrap), vec3f(0.0));
            if surface.is_glossy_hair {
                specular += light * hair_highlight(surface, to_lamp);
            } else if frame.is_fine != 0u || index == 0u {
                specular += light * highlight(surface.normal, surface.to_eye, to_lamp, draw.roughness);
            }
        }
    }
    return Lighting(diffuse, specular);
}

// Adds a soft light from just above the viewer, and in eyes a catchlight.
fn with_fill_light(lamps: Lighting, surface: Surface) -> Lighting {
    let normal = surface.normal;
    let to_eye = surface.to_eye;
    let fill = (draw.light_from_above + draw.light_from_below) * 0.5;
    let to_fill = normalize(to_eye + vec3f(0.0, 0.35, 0.0));
    let diffuse = lamps.diffuse + fill * (1.0 - 0.35 * surface.flattery) * max(dot(normal, to_fill), 0.0);
    var specular = lamps.specular;
    if draw.shading == EYE {
        let to_catchlight = normalize(to_eye + vec3f(to_eye.z, 0.9, -to_eye.x) * 0.13);
        let catchlight = smoothstep(0.9955, 0.998, dot(normal, to_catchlight));
        specular = specular * 0.3 + (fill + 0.4) * 90.0 * catchlight;
    } else if !surface.is_glossy_hair {
        specular += fill * 0.6 * highlight(normal, to_eye, to_fill, draw.roughness);
    }
    return Lighting(diffuse, specular);
}

// The colour of something that moves, with premultiplied alpha.
fn shade(in: Fragment, albedo: vec4f, is_front: bool) -> vec4f {
    let is_hair = draw.shading == HAIR;
    let is_glossy_hair = is_hair && draw.roughness < MATT_HAIR_ROUGHNESS;
    let normal = normalize(select(-in.normal, in.normal, is_front || is_hair));
    let to_eye = normalize(in.to_eye);
    let strand_shade = select(1.0, min(albedo.g / max(draw.colour.g, 1e-4) * 3.8, 1.8), is_glossy_hair);
    let flattery = select(0.0, 1.0, draw.shading >= SKIN);
    let surface = Surface(in.position, normal, to_eye, is_glossy_hair, strand_shade, flattery);

    let lighting = with_fill_light(light_from_lamps(surface), surface);
    let ambient = mix(draw.light_from_below, draw.light_from_above, normal.y * 0.5 + 0.5);
    // With MSAA, a vertex's light can overshoot to below zero at an edge, where `pow` has no value.
    let reached = max(in.light, vec3f(1e-4));
    let open = select(reached, pow(reached, vec3f(0.74, 0.82, 0.84)), draw.shading == SKIN);

    let diffuse = lighting.diffuse * (1.0 - 0.7 * draw.metal) + ambient;
    let body = albedo.rgb * mix(1.0, strand_shade, 0.3) * (diffuse * open + draw.glow);

    let dielectric = select(vec3f(0.03), (albedo.rgb * 0.5 + 0.008) * strand_shade, is_hair);
    let reflectance = mix(dielectric, albedo.rgb, draw.metal);
    let sheen = grazing(normal, to_eye) * (1.0 - draw.roughness);
    let shine = (lighting.specular * reflectance + ambient * sheen * select(0.7, 0.0, is_hair)) * open * open;

    // Glass shows by its edges and its highlights.
    let edge = 1.0 - abs(dot(normal, to_eye));
    let alpha = select(min(albedo.a + edge * edge * edge * 0.35, 1.0), albedo.a, is_hair);
    let light = body * alpha + shine * select(1.0, alpha, is_hair);
    return vec4f(tone_map(light, in.position), alpha);
}

// Only hair takes its opacity from its texture.
@fragment
fn lit_fragment(in: Fragment, @builtin(front_facing) is_front: bool) -> @location(0) vec4f {
    let texel = textureSample(base_texture, tiled, in.uv.xy) * draw.colour;
    let opacity = select(draw.colour.a, texel.a, draw.shading == HAIR);
    return shade(in, vec4f(texel.rgb, opacity), is_front);
}

// The solid part of hair. `lit_fragment` then blends the soft edges over that.
@fragment
fn cutout_fragment(in: Fragment, @builtin(front_facing) is_front: bool) -> @location(0) vec4f {
    let texel = textureSample(base_texture, tiled, in.uv.xy) * draw.colour;
    if texel.a < SOLID_ALPHA {
        discard;
    }
    return shade(in, vec4f(texel.rgb, 1.0), is_front);
}

// The overlay

struct OverlayFragment {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) colour: vec4f,
}

// The draw's transform takes a sheet into the world, or else straight to the screen.
@vertex
fn overlay_vertex(
    @location(0) position_and_uv: vec4f,
    @location(1) colour: vec4f,
    @builtin(view_index) view: u32,
) -> OverlayFragment {
    let point = vec4f(vec4f(position_and_uv.xy, 0.0, 1.0) * draw_transform(), 1.0);
    let is_in_world = draw.first_bone != 0u;
    let clip = select(point, frame.clip_from_world[view] * point, is_in_world);
    return OverlayFragment(clip, position_and_uv.zw, colour);
}

// The bias picks a larger mipmap, which keeps small text sharp.
@fragment
fn overlay_fragment(in: OverlayFragment) -> @location(0) vec4f {
    let alpha = in.colour.a * textureSampleBias(base_texture, tiled, in.uv, -0.6).a;
    return vec4f(in.colour.rgb * alpha, alpha);
}

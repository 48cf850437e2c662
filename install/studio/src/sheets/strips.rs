//! Film strips of walking, pouring, hugging and sitting, from the built-in story of exercises.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use nalgebra::{Point2, Point3};
use nightcap_drama::{Body, Options, Verb, set};
use nightcap_library::StoryFiles;
use nightcap_playable::scenery::assets;
use nightcap_playable::story::PlayableStory;
use nightcap_setup::home::Home;
use nightcap_xr::{Assets, Scene};

use super::sheet::{Framing, Sheet};

const FRAME_PIXELS: [u32; 2] = [300, 420];
const FRAMES: usize = 12;
const COLUMNS: u32 = 6;
const CAMERA_HEIGHT_METRES: f32 = 1.4;
/// The camera aims this far in front of the body, where the hands work.
const AIM_AHEAD_METRES: f32 = 0.15;
/// A walk has begun when the body has come this far.
const WALK_BEGUN_METRES: f32 = 0.05;

/// One movement by the first of the cast, and how it is filmed.
struct Strip {
    /// The exercise that has the movement.
    beat: &'static str,
    starts_with: Start,
    seconds_between_frames: f32,
    /// Where the camera stands, from the way that the body faces at the start.
    bearing_degrees: f32,
    lens: Lens,
}

#[derive(Clone, Copy)]
enum Start {
    FirstStep,
    Action(Verb),
}

/// How much of the body is in the picture.
struct Lens {
    distance_metres: f32,
    aim_height_metres: f32,
    degrees: f32,
}

const WHOLE_BODY: Lens = Lens {
    distance_metres: 1.9,
    aim_height_metres: 0.9,
    degrees: 60.0,
};
const UPPER_BODY: Lens = Lens {
    distance_metres: 1.5,
    aim_height_metres: 1.1,
    degrees: 58.0,
};

const STRIPS: [Strip; 4] = [
    Strip {
        beat: "walk",
        starts_with: Start::FirstStep,
        seconds_between_frames: 0.16,
        bearing_degrees: 80.0,
        lens: WHOLE_BODY,
    },
    Strip {
        beat: "pour",
        starts_with: Start::Action(Verb::Pour),
        seconds_between_frames: 0.3,
        bearing_degrees: 75.0,
        lens: UPPER_BODY,
    },
    Strip {
        beat: "hug",
        starts_with: Start::Action(Verb::Hug),
        seconds_between_frames: 0.25,
        bearing_degrees: -75.0,
        lens: UPPER_BODY,
    },
    Strip {
        beat: "sit",
        starts_with: Start::Action(Verb::Sit),
        seconds_between_frames: 0.14,
        bearing_degrees: 45.0,
        lens: UPPER_BODY,
    },
];

pub(super) fn write_all(folder: &Path, home: &Home) -> Result<()> {
    let playable = PlayableStory::of(StoryFiles::exercises(), home)?;
    let assets = assets(&playable, home)?;
    let mut sheet = Sheet::new(&assets, FRAME_PIXELS)?;
    for strip in STRIPS {
        strip.film(&playable, &assets, &mut sheet)?;
        sheet.save(&folder.join(format!("{}.png", strip.beat)), COLUMNS)?;
    }
    Ok(())
}

/// The camera, once the movement has begun.
struct Rolling {
    next_frame_seconds: f32,
    /// The camera keeps to this side of the body, however that turns.
    heading: f32,
}

impl Strip {
    fn film(
        &self,
        playable: &PlayableStory,
        assets: &Arc<Assets>,
        sheet: &mut Sheet,
    ) -> Result<()> {
        let mut visit = playable.visit(&Options {
            from: Some(self.beat.into()),
            ..Options::default()
        })?;
        let mut scene = Scene::new(assets.clone(), &playable.story, visit.stage())?;
        let first_position = visit.stage().bodies[0].position;
        let mut rolling = None;
        while sheet.tile_count() < FRAMES && visit.ending().is_none() {
            visit.step([], &mut Vec::new());
            let now = visit.now().seconds();
            playable.moment(&visit, now, |moment| scene.update(&moment));

            let body = &visit.stage().bodies[0];
            if rolling.is_none() && self.has_begun(body, first_position) {
                rolling = Some(Rolling {
                    next_frame_seconds: now,
                    heading: body.heading + self.bearing_degrees.to_radians(),
                });
            }
            if let Some(camera) = &mut rolling
                && now >= camera.next_frame_seconds
            {
                camera.next_frame_seconds += self.seconds_between_frames;
                sheet.add(&mut scene, &self.framing(body, camera.heading), "")?;
            }
        }
        Ok(())
    }

    fn has_begun(&self, body: &Body, first_position: Point2<f32>) -> bool {
        match self.starts_with {
            Start::FirstStep => (body.position - first_position).norm() > WALK_BEGUN_METRES,
            Start::Action(verb) => body.action.is_some_and(|action| action.what == verb),
        }
    }

    fn framing(&self, body: &Body, camera_heading: f32) -> Framing {
        let eye = body.position + set::forward(camera_heading) * self.lens.distance_metres;
        let aim = body.position + set::forward(body.heading) * AIM_AHEAD_METRES;
        Framing {
            eye: Point3::new(eye.x, CAMERA_HEIGHT_METRES, eye.y),
            aim: Point3::new(aim.x, self.lens.aim_height_metres, aim.y),
            degrees: self.lens.degrees,
        }
    }
}

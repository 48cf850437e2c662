//! Three sheets for each of the cast: every expression, every gesture, and a close view in stereo.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use nalgebra::{Point3, Vector2, Vector3};
use nightcap_drama::{
    Activity, Entity, Expression, Face, Gaze, Gesture, Manner, Options, Stage, Time,
};
use nightcap_playable::scenery::assets;
use nightcap_playable::story::PlayableStory;
use nightcap_setup::home::Home;
use nightcap_xr::{Assets, Moment, Scene};

use super::sheet::{Framing, Sheet};

const FACE_PIXELS: [u32; 2] = [260, 300];
const FIGURE_PIXELS: [u32; 2] = [230, 300];
const CLOSE_PIXELS: [u32; 2] = [800, 800];
const COLUMNS: u32 = 8;

/// A gesture is given this long, and is photographed half-way through.
const GESTURE_SECONDS: f32 = 2.4;
/// How far to the side the rest of the cast are sent.
const OUT_OF_SIGHT_METRES: f32 = 20.0;
const HALF_EYE_GAP_METRES: f32 = 0.032;
/// An expression, and another that shows through it.
const MIXED_FACES: [(Expression, Expression); 3] = [
    (Expression::Smile, Expression::Angry),
    (Expression::Smile, Expression::Sad),
    (Expression::Polite, Expression::Hurt),
];

pub(super) fn write_all(playable: &PlayableStory, folder: &Path, home: &Home) -> Result<()> {
    let assets = assets(playable, home)?;
    let mut faces = Sheet::new(&assets, FACE_PIXELS)?;
    let mut figures = Sheet::new(&assets, FIGURE_PIXELS)?;
    let mut close_views = Sheet::new(&assets, CLOSE_PIXELS)?;
    for (index, character) in playable.story.characters.iter().enumerate() {
        let path = |kind: &str| folder.join(format!("{}-{kind}.png", character.id));
        let subject = Subject {
            playable,
            assets: &assets,
            index,
        };
        subject.add_faces(&mut faces)?;
        faces.save(&path("faces"), COLUMNS)?;
        subject.add_gestures(&mut figures)?;
        figures.save(&path("gestures"), COLUMNS)?;
        subject.add_each_eyes_view(&mut close_views)?;
        close_views.save(&path("close"), 2)?;
    }
    Ok(())
}

/// The one of the cast who is being photographed.
struct Subject<'a> {
    playable: &'a PlayableStory,
    assets: &'a Arc<Assets>,
    /// Among the story's characters.
    index: usize,
}

impl Subject<'_> {
    fn add_faces(&self, sheet: &mut Sheet) -> Result<()> {
        let plain = Expression::ALL.iter().map(|main| Face::of(*main));
        let mixed = MIXED_FACES.map(|(main, mixed)| Face {
            mixed: Some(mixed),
            ..Face::of(main)
        });
        for face in plain.chain(mixed) {
            let mut scene = self.pose(face, None)?;
            let label = match face.mixed {
                Some(mixed) => format!("{} {}", mixed.word(), face.main.word()),
                None => face.main.word().into(),
            };
            let framing = Framing {
                eye: self.visitors_head(),
                aim: self.below_eyes(&scene, 0.03),
                degrees: 32.0,
            };
            sheet.add(&mut scene, &framing, &label)?;
        }
        Ok(())
    }

    fn add_gestures(&self, sheet: &mut Sheet) -> Result<()> {
        let step_back = Vector3::new(0.5, -0.1, 1.2);
        for gesture in Gesture::ALL {
            let mut scene = self.pose(Face::of(Expression::Neutral), Some(*gesture))?;
            let framing = Framing {
                eye: self.visitors_head() + step_back,
                aim: self.below_eyes(&scene, 0.35),
                degrees: 40.0,
            };
            sheet.add(&mut scene, &framing, gesture.word())?;
        }
        Ok(())
    }

    fn add_each_eyes_view(&self, sheet: &mut Sheet) -> Result<()> {
        let mut scene = self.pose(Face::of(Expression::Warm), None)?;
        for (metres, label) in [
            (-HALF_EYE_GAP_METRES, "left eye"),
            (HALF_EYE_GAP_METRES, "right eye"),
        ] {
            let shift = Vector3::x() * metres;
            let framing = Framing {
                eye: self.visitors_head() + shift,
                aim: self.below_eyes(&scene, 0.05) + shift,
                degrees: 48.0,
            };
            sheet.add(&mut scene, &framing, label)?;
        }
        Ok(())
    }

    /// The subject alone before the visitor, after holding a pose for a moment.
    fn pose(&self, face: Face, gesture: Option<Gesture>) -> Result<Scene> {
        let visit = self.playable.visit(&Options::default())?;
        let mut stage = visit.stage().clone();
        self.stand_alone(&mut stage);
        let body = &mut stage.bodies[self.index];
        body.face = face;
        body.gaze = Gaze::At(Entity::Visitor);
        if let Some(gesture) = gesture {
            let slot = if gesture.is_of_the_head() {
                &mut body.gestures.head
            } else {
                &mut body.gestures.arms
            };
            *slot = Some(Activity {
                what: gesture,
                object: None,
                point: None,
                manner: Manner::Plainly,
                started: Time::ZERO,
                ends: Time::from_seconds(GESTURE_SECONDS),
            });
        }

        let mut scene = Scene::new(self.assets.clone(), &self.playable.story, &stage)?;
        for share in [0.0, 0.25, 0.5] {
            let seconds = GESTURE_SECONDS * share;
            self.playable.moment(&visit, seconds, |moment| {
                let stage = &stage;
                scene.update(&Moment { stage, ..moment });
            });
        }
        Ok(scene)
    }

    /// Stands the subject in the middle of the room, facing the visitor.
    fn stand_alone(&self, stage: &mut Stage) {
        let middle = self.playable.story.set.living_room().centre();
        for body in &mut stage.bodies {
            body.position = middle + Vector2::x() * OUT_OF_SIGHT_METRES;
            body.heading = 0.0;
            body.seat = None;
        }
        stage.bodies[self.index].position = middle;
        stage.visitor.head = self.visitors_head();
    }

    /// At the distance of a close talk, and a little to one side.
    fn visitors_head(&self) -> Point3<f32> {
        let middle = self.playable.story.set.living_room().centre();
        Point3::new(middle.x + 0.1, 1.62, middle.y + 0.6)
    }

    fn below_eyes(&self, scene: &Scene, metres: f32) -> Point3<f32> {
        scene.eyes()[self.index] - Vector3::y() * metres
    }
}

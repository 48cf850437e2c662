//! `nightcap sheets`: contact sheets of a cast's faces and gestures, and strips of their movements.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use image::{GenericImage, RgbaImage};
use nalgebra::{Point3, Vector2, Vector3};
use nightcap_content::Shelf;
use nightcap_drama::{
    Doing, Entity, Expression, Face, Gaze, Gesture, Manner, Options, Stage, Time, Verb, set,
};
use nightcap_xr::{Assets, Moment, Offscreen, Scene, View};

use crate::captions::{self, SHADE, WHITE};
use crate::home::Home;
use crate::production::Production;
use crate::scenery::{assets, save_picture};

const FACE: [u32; 2] = [260, 300];
const FIGURE: [u32; 2] = [230, 300];
const FRAME: [u32; 2] = [300, 420];
const EYE: [u32; 2] = [800, 800];
const COLUMNS: u32 = 8;
const GESTURE_SECONDS: f32 = 2.4;
/// Each exercise's beat, the action that its strip starts with, the seconds between frames, and the camera's bearing in degrees.
const STRIPS: [(&str, Option<Verb>, f32, f32); 4] = [
    ("walk", None, 0.16, 80.0),
    ("pour", Some(Verb::Pour), 0.3, 75.0),
    ("hug", Some(Verb::Hug), 0.25, -75.0),
    ("sit", Some(Verb::Sit), 0.14, 45.0),
];
const STRIP_FRAMES: usize = 12;

/// Pictures of one size, which become one sheet.
struct Sheet {
    offscreen: Offscreen,
    aspect: f32,
    tiles: Vec<RgbaImage>,
}

impl Sheet {
    fn new(assets: &Assets, size: [u32; 2]) -> Result<Sheet> {
        Ok(Sheet {
            offscreen: Offscreen::new(assets, size, false)?,
            aspect: size[0] as f32 / size[1] as f32,
            tiles: Vec::new(),
        })
    }

    fn add(
        &mut self,
        scene: &mut Scene,
        eye: Point3<f32>,
        aim: Point3<f32>,
        degrees: f32,
        label: &str,
    ) -> Result<()> {
        let overlay = &mut scene.picture.overlay;
        overlay.begin_flat(self.aspect);
        overlay.text(
            label,
            [overlay.width() / 2.0, 660.0],
            &captions::centred(overlay, 44.0, WHITE, Some(SHADE)),
        );
        self.tiles.push(self.offscreen.photograph(
            &scene.picture,
            &[View::looking(eye, aim - eye, degrees, self.aspect)],
        )?);
        Ok(())
    }

    fn save(&mut self, path: &Path, columns: u32) -> Result<()> {
        let (width, height) = self
            .tiles
            .first()
            .context("a sheet has no pictures")?
            .dimensions();
        let mut sheet = RgbaImage::new(
            width * columns,
            height * (self.tiles.len() as u32).div_ceil(columns),
        );
        for (index, tile) in (0..).zip(self.tiles.drain(..)) {
            sheet.copy_from(&tile, index % columns * width, index / columns * height)?;
        }
        println!("{}", path.display());
        save_picture(path, sheet)
    }
}

/// One of the cast alone in the middle of the room, facing the visitor, after holding a pose for a moment.
fn posed(
    production: &Production,
    assets: &Arc<Assets>,
    who: usize,
    face: Face,
    gesture: Option<Gesture>,
) -> Result<(Scene, Point3<f32>)> {
    let visit = production.visit(&Options::default())?;
    let (mut stage, middle): (Stage, _) = (
        visit.stage().clone(),
        production.story.set.living_room().centre(),
    );
    for (index, body) in stage.bodies.iter_mut().enumerate() {
        (body.position, body.heading, body.seat) = (
            middle + Vector2::x() * if index == who { 0.0 } else { 20.0 },
            0.0,
            None,
        );
    }
    let (body, ends) = (&mut stage.bodies[who], Time::from_seconds(GESTURE_SECONDS));
    (body.face, body.gaze) = (face, Gaze::At(Entity::Visitor));
    body.gestures[usize::from(gesture.is_some_and(|gesture| !gesture.is_of_the_head()))] = gesture
        .map(|what| Doing {
            what,
            object: None,
            point: None,
            manner: Manner::Plainly,
            started: Time::ZERO,
            ends,
        });
    stage.visitor.head = Point3::new(middle.x + 0.1, 1.62, middle.y + 0.6);
    let mut scene = Scene::new(assets.clone(), &production.story, &stage)?;
    for share in [0.0, 0.25, 0.5] {
        production.moment(&visit, GESTURE_SECONDS * share, |moment| {
            scene.update(&Moment {
                stage: &stage,
                ..moment
            })
        });
    }
    Ok((scene, stage.visitor.head))
}

fn portraits(production: &Production, folder: &Path, home: &Home) -> Result<()> {
    let assets = assets(production, home)?;
    let (mut faces, mut figures, mut eyes) = (
        Sheet::new(&assets, FACE)?,
        Sheet::new(&assets, FIGURE)?,
        Sheet::new(&assets, EYE)?,
    );
    for (who, character) in production.story.characters.iter().enumerate() {
        let file = |kind: &str| folder.join(format!("{}-{kind}.png", character.id));
        let mixes = [
            (Expression::Smile, Expression::Angry),
            (Expression::Smile, Expression::Sad),
            (Expression::Polite, Expression::Hurt),
        ];
        let plain = Expression::ALL.iter().map(|main| Face::of(*main));
        for face in plain.chain(mixes.map(|(main, mixed)| Face {
            mixed: Some(mixed),
            ..Face::of(main)
        })) {
            let (mut scene, eye) = posed(production, &assets, who, face, None)?;
            let label = face
                .mixed
                .map_or(String::new(), |mixed| format!("{} ", mixed.word()))
                + face.main.word();
            let aim = scene.eyes()[who] - Vector3::y() * 0.03;
            faces.add(&mut scene, eye, aim, 32.0, &label)?;
        }
        faces.save(&file("faces"), COLUMNS)?;
        for gesture in Gesture::ALL {
            let (mut scene, eye) = posed(
                production,
                &assets,
                who,
                Face::of(Expression::Neutral),
                Some(*gesture),
            )?;
            let aim = scene.eyes()[who] - Vector3::y() * 0.35;
            figures.add(
                &mut scene,
                eye + Vector3::new(0.5, -0.1, 1.2),
                aim,
                40.0,
                gesture.word(),
            )?;
        }
        figures.save(&file("gestures"), COLUMNS)?;
        let (mut scene, eye) = posed(production, &assets, who, Face::of(Expression::Warm), None)?;
        for (side, label) in [(-0.032, "left eye"), (0.032, "right eye")] {
            let (shift, aim) = (Vector3::x() * side, scene.eyes()[who] - Vector3::y() * 0.05);
            eyes.add(&mut scene, eye + shift, aim + shift, 48.0, label)?;
        }
        eyes.save(&file("close"), 2)?;
    }
    Ok(())
}

fn strips(folder: &Path, home: &Home) -> Result<()> {
    let production = Production::of(Shelf::exercises(), home)?;
    let assets = assets(&production, home)?;
    let mut sheet = Sheet::new(&assets, FRAME)?;
    for (beat, verb, every, bearing) in STRIPS {
        let mut visit = production.visit(&Options {
            from: Some(beat.into()),
            ..Options::default()
        })?;
        let (mut scene, mut next) = (
            Scene::new(assets.clone(), &production.story, visit.stage())?,
            None,
        );
        let start = visit.stage().bodies[0].position;
        while sheet.tiles.len() < STRIP_FRAMES && visit.ending().is_none() {
            visit.step([], &mut Vec::new());
            let (now, body) = (visit.now().seconds(), &visit.stage().bodies[0]);
            production.moment(&visit, now, |moment| scene.update(&moment));
            let has_begun = verb.map_or((body.position - start).norm() > 0.05, |verb| {
                body.action.is_some_and(|action| action.what == verb)
            });
            next = next.or(has_begun.then_some((now, body.heading + bearing.to_radians())));
            if let Some((due, heading)) = next.as_mut().filter(|(due, _)| now >= *due) {
                *due += every;
                let (metres, degrees, height) = if verb.is_some() {
                    (1.5, 58.0, 1.1)
                } else {
                    (1.9, 60.0, 0.9)
                };
                let (from, aim) = (
                    body.position + set::forward(*heading) * metres,
                    body.position + set::forward(body.heading) * 0.15,
                );
                sheet.add(
                    &mut scene,
                    Point3::new(from.x, 1.4, from.y),
                    Point3::new(aim.x, height, aim.y),
                    degrees,
                    "",
                )?;
            }
        }
        sheet.save(&folder.join(format!("{beat}.png")), STRIP_FRAMES as u32 / 2)?;
    }
    Ok(())
}

pub fn sheets(story: &str, folder: &Path, home: &Home) -> Result<()> {
    let production = Production::open(story, home)?;
    crate::durable::create_folder(folder)
        .with_context(|| format!("cannot make {}", folder.display()))?;
    portraits(&production, folder, home)?;
    strips(folder, home)
}

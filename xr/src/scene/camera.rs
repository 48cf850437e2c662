//! The onlookers' camera. It cuts on the story's cues, and otherwise follows the talk.

use nalgebra::{Point2, Point3, Vector3};
use nightcap_drama::{Entity, Shot, Stage, Story, set};

use crate::acting::spring::Spring;
use crate::picture::View;

/// No shot is cut away from sooner than this, and none is held for longer while someone else talks.
const SHORTEST_SECONDS: f32 = 2.5;
const LONGEST_SECONDS: f32 = 7.0;
const ANGLES: u8 = 24;

struct Take {
    shot: Shot,
    subject: usize,
    eye: Point3<f32>,
    aim: Spring<3>,
    seconds: f32,
}

#[derive(Default)]
pub struct Camera {
    take: Option<Take>,
    cue: Option<(Shot, Option<Entity>)>,
}

impl Camera {
    /// `eyes` are the characters'. `aspect` is the picture's width over its height.
    pub fn follow(
        &mut self,
        story: &Story,
        stage: &Stage,
        eyes: &[Point3<f32>],
        aspect: f32,
        seconds: f32,
    ) -> View {
        let speaker = stage.bodies.iter().position(|body| body.speech.is_some());
        let wanted = match &self.take {
            None => Some((Shot::Wide, speaker.unwrap_or(0))),
            Some(take) if take.seconds < SHORTEST_SECONDS => None,
            Some(take) if self.cue != Some(stage.camera) => {
                let named = if let Some(Entity::Character(id)) = stage.camera.1 {
                    Some(id.index())
                } else {
                    None
                };
                Some((stage.camera.0, named.or(speaker).unwrap_or(take.subject)))
            }
            Some(take) if openness(take.eye.xz(), take.subject, story, stage) < 0.0 => {
                Some((take.shot, take.subject))
            }
            Some(take) => speaker
                .filter(|speaker| {
                    *speaker != take.subject
                        && (take.shot == Shot::CloseUp || take.seconds > LONGEST_SECONDS)
                })
                .map(|speaker| {
                    (
                        if take.shot == Shot::Pair {
                            Shot::CloseUp
                        } else {
                            Shot::Pair
                        },
                        speaker,
                    )
                }),
        };
        if let Some((shot, subject)) = wanted {
            let (aim, metres, height, _) = framing(shot, subject, story, stage, eyes);
            let front = set::forward(stage.bodies[subject].heading);
            let spots = (0..ANGLES).flat_map(|angle| {
                [1.0, 0.75, 0.5].map(|share| {
                    (
                        set::forward(f32::from(angle) / f32::from(ANGLES) * std::f32::consts::TAU),
                        share,
                    )
                })
            });
            // A close-up is three-quarters on. The others take in everyone from the side.
            let facing = if shot == Shot::CloseUp { 0.88 } else { 0.45 };
            let merit = |(way, share): &(nalgebra::Vector2<f32>, f32)| {
                openness(aim.xz() + way * metres * *share, subject, story, stage).min(0.3) * 10.0
                    + share * 2.0
                    - (way.dot(&front) - facing).abs() * 2.0
            };
            let (way, share) = spots
                .max_by(|a, b| merit(a).total_cmp(&merit(b)))
                .unwrap_or((front, 1.0));
            let spot = aim.xz() + way * metres * share;
            self.take = Some(Take {
                shot,
                subject,
                eye: Point3::new(spot.x, height, spot.y),
                aim: Spring::at(aim.coords),
                seconds: 0.0,
            });
            self.cue = Some(stage.camera);
        }
        let Some(take) = &mut self.take else {
            unreachable!("the first frame chooses a shot")
        };
        let (aim, .., degrees) = framing(take.shot, take.subject, story, stage, eyes);
        take.seconds += seconds;
        View::looking(
            take.eye,
            take.aim.chase(aim.coords, 3.0, seconds) - take.eye.coords,
            degrees,
            aspect,
        )
    }
}

/// What a shot aims at, from how far and how high, and its vertical angle in degrees.
fn framing(
    shot: Shot,
    subject: usize,
    story: &Story,
    stage: &Stage,
    eyes: &[Point3<f32>],
) -> (Point3<f32>, f32, f32, f32) {
    let face = eyes[subject];
    let others = eyes.iter().enumerate().filter(|(index, other)| {
        *index != subject
            && (*other - face).norm() < 2.6
            && stage.is_in_sight(story, face.xz(), other.xz())
    });
    let partner = others
        .map(|(_, other)| *other)
        .min_by(|a, b| (a - face).norm().total_cmp(&(b - face).norm()))
        .unwrap_or(face);
    let (middle, apart) = (nalgebra::center(&face, &partner), (face - partner).norm());
    match shot {
        Shot::CloseUp => (face - Vector3::y() * 0.09, 1.25, face.y, 30.0),
        Shot::Pair => (middle - Vector3::y() * 0.3, 1.7 + apart * 0.7, 1.5, 38.0),
        Shot::Wide => (middle - Vector3::y() * 0.5, 3.6, 1.55, 48.0),
        Shot::HighAngle => (
            middle - Vector3::y() * 0.6,
            2.6,
            story.set.height - 0.3,
            50.0,
        ),
    }
}

/// By how many metres the view from here clears other people. It is negative where a wall or tall furniture is in the way.
fn openness(eye: Point2<f32>, subject: usize, story: &Story, stage: &Stage) -> f32 {
    let at = stage.bodies[subject].position;
    let is_indoors = story
        .set
        .rooms
        .iter()
        .any(|room| room.area.grown(-0.15).contains(eye));
    let is_in_furniture = story.set.pieces.iter().any(|piece| {
        piece.at[1] + piece.size[1] > 1.3 && piece.at[1] < 1.5 && piece.distance_to(eye) < 0.3
    });
    if !is_indoors || is_in_furniture || !stage.is_in_sight(story, eye, at) {
        return -1.0;
    }
    let others = stage
        .bodies
        .iter()
        .enumerate()
        .filter(|(index, _)| *index != subject)
        .map(|(_, body)| {
            let along = ((body.position - eye).dot(&(at - eye))
                / (at - eye).norm_squared().max(1e-4))
            .clamp(0.0, 1.0);
            (eye.lerp(&at, along) - body.position).norm() - 0.25
        });
    others.fold(1.0, f32::min)
}

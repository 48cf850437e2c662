//! The onlookers' camera. It cuts on the story's cues, and otherwise follows the talk.

use nalgebra::Point3;
use nightcap_drama::{CameraCue, CharacterId, Entity, Shot, Stage, Story};

use super::framing::{Cut, Location};
use super::moment::speaker;
use crate::math::Spring;
use crate::view::View;

/// No shot is cut away from sooner than this, and none is held for longer while someone else talks.
const SHORTEST_SECONDS: f32 = 2.5;
const LONGEST_SECONDS: f32 = 7.0;
const PANNING_RATE: f32 = 3.0;

/// From one cut to the next, the camera stays where it is and only pans.
struct Take {
    cut: Cut,
    /// The story's cue as the take began.
    cue: CameraCue,
    eye: Point3<f32>,
    aim: Spring<3>,
    seconds: f32,
}

impl Take {
    fn new(cut: Cut, location: &Location) -> Take {
        let framing = location.framing(cut);
        Take {
            cut,
            cue: location.stage.camera,
            eye: location.best_eye(cut, &framing),
            aim: Spring::at(framing.aim.coords),
            seconds: 0.0,
        }
    }

    /// What to cut to, if it is time to.
    fn next_cut(&self, location: &Location) -> Option<Cut> {
        if self.seconds < SHORTEST_SECONDS {
            return None;
        }
        let cue = location.stage.camera;
        let speaker = speaker(location.stage);
        if cue != self.cue {
            let named = cue.focus.and_then(Entity::character);
            let subject = named.or(speaker).unwrap_or(self.cut.subject);
            return Some(Cut {
                shot: cue.shot,
                subject,
            });
        }
        if location.clearance(self.eye.xz(), self.cut.subject) < 0.0 {
            return Some(self.cut);
        }
        let subject = speaker.filter(|speaker| *speaker != self.cut.subject)?;
        let is_stale = self.cut.shot == Shot::CloseUp || self.seconds > LONGEST_SECONDS;
        let shot = if self.cut.shot == Shot::Pair {
            Shot::CloseUp
        } else {
            Shot::Pair
        };
        is_stale.then_some(Cut { shot, subject })
    }
}

/// Films a visit for those who watch it on a screen.
#[derive(Default)]
pub struct Camera {
    take: Option<Take>,
}

impl Camera {
    /// Moves on by one frame. `eyes` are the characters'. `aspect` is the picture's width over its height.
    pub fn follow(
        &mut self,
        story: &Story,
        stage: &Stage,
        eyes: &[Point3<f32>],
        aspect: f32,
        seconds: f32,
    ) -> View {
        let location = Location { story, stage, eyes };
        let take = self.take.get_or_insert_with(|| {
            let subject = speaker(stage).unwrap_or(CharacterId::from(0));
            Take::new(
                Cut {
                    shot: Shot::Wide,
                    subject,
                },
                &location,
            )
        });
        if let Some(cut) = take.next_cut(&location) {
            *take = Take::new(cut, &location);
        }
        take.seconds += seconds;

        let framing = location.framing(take.cut);
        let aim = take.aim.chase(framing.aim.coords, PANNING_RATE, seconds);
        View::looking(
            take.eye,
            aim - take.eye.coords,
            framing.vertical_degrees,
            aspect,
        )
    }
}

//! Watches one actor frame by frame, and notes what can be measured in each.

use nalgebra::{Point3, Vector3};
use nightcap_drama::{Body, Entity, Gaze, Speech, Time, Verb};
use nightcap_model::Model;
use nightcap_xr::{Actor, Moment, PerSide, Side, grip_offset};

use super::lips::Lips;
use super::samples::{Measure, Samples};

/// A gaze has settled once its target has been the same, and both people still, for this long.
const SETTLED_SECONDS: f32 = 1.2;
const STILL_VISITOR_METRES: f32 = 0.03;
const STILL_ACTOR_METRES: f32 = 0.06;

const CLOSING_PHONEMES: &str = "pbm";
const OPEN_VOWELS: &str = "aɑæ";
/// The lips may close this long before or after their phoneme.
const CLOSURE_SECONDS: f32 = 0.05;

/// A spell in which an actor keeps still and looks at one thing.
#[derive(Clone, Copy)]
struct SteadyLook {
    gaze: Gaze,
    /// Where the two were as it began.
    visitor: Point3<f32>,
    pelvis: Point3<f32>,
    seconds: f32,
}

/// One phoneme of one speaking of a line.
#[derive(Clone, Copy, PartialEq)]
struct SpokenPhoneme {
    line_started: Time,
    index: usize,
}

/// A phoneme that should close the lips, and how near they have come to it.
#[derive(Clone, Copy)]
struct Closure {
    phoneme: SpokenPhoneme,
    least_gap: f32,
}

/// What must be remembered of an actor from one frame to the next.
#[derive(Default)]
pub(super) struct Watcher {
    lips: Option<Lips>,
    /// Where each foot landed, while it is planted.
    footprints: PerSide<Option<Point3<f32>>>,
    last_joints: Vec<Point3<f32>>,
    joints_before_last: Vec<Point3<f32>>,
    look: Option<SteadyLook>,
    closure: Option<Closure>,
    /// When the last reach that was measured began.
    measured_reach: Option<Time>,
}

impl Watcher {
    pub fn new(model: &Model) -> Watcher {
        Watcher {
            lips: Lips::find(model),
            ..Watcher::default()
        }
    }

    /// Call after each update of the scene, at a steady rate.
    pub fn observe(
        &mut self,
        actor: &Actor,
        body: &Body,
        moment: &Moment,
        seconds: f32,
        samples: &mut Samples,
    ) {
        self.watch_feet(actor, samples);
        self.watch_joints(actor, samples);
        watch_furniture(actor, body, moment, samples);
        self.watch_gaze(actor, body, moment, seconds, samples);
        self.watch_lips(actor, body, moment, samples);
        if let Some(miss) = self.new_reach_error(actor, body, moment) {
            samples.note(Measure::ReachError, miss);
        }
    }

    fn watch_feet(&mut self, actor: &Actor, samples: &mut Samples) {
        for side in Side::BOTH {
            if actor.is_planted(side) {
                let ankle = actor.ankle(side);
                let footprint = *self.footprints[side].get_or_insert(ankle);
                samples.note(Measure::FootSlide, (footprint - ankle).xz().norm());
            } else {
                self.footprints[side] = None;
            }
        }
    }

    fn watch_joints(&mut self, actor: &Actor, samples: &mut Samples) {
        let history = self.last_joints.iter().zip(&self.joints_before_last);
        let jumps = actor
            .joints()
            .zip(history)
            .map(|(now, (last, before_last))| {
                let step = now - last;
                let last_step = last - before_last;
                (step - last_step).norm()
            });
        if let Some(furthest) = jumps.reduce(f32::max) {
            samples.note(Measure::JointJump, furthest);
        }
        self.joints_before_last =
            std::mem::replace(&mut self.last_joints, actor.joints().collect());
    }

    fn watch_gaze(
        &mut self,
        actor: &Actor,
        body: &Body,
        moment: &Moment,
        seconds: f32,
        samples: &mut Samples,
    ) {
        let visitor = moment.stage.visitor.head;
        let pelvis = actor.pelvis();
        let goes_on = |look: &SteadyLook| {
            look.gaze == body.gaze
                && (look.visitor - visitor).norm() < STILL_VISITOR_METRES
                && (look.pelvis - pelvis).norm() < STILL_ACTOR_METRES
                && is_idle(body, moment.time)
        };
        let look = match self.look.filter(goes_on) {
            Some(look) => SteadyLook {
                seconds: look.seconds + seconds,
                ..look
            },
            None => SteadyLook {
                gaze: body.gaze,
                visitor,
                pelvis,
                seconds: 0.0,
            },
        };
        self.look = Some(look);

        if look.gaze == Gaze::At(Entity::Visitor)
            && look.seconds > SETTLED_SECONDS
            && body.seat.is_none()
        {
            for side in Side::BOTH {
                let eye = actor.eye(side);
                let to_visitor = visitor.coords - eye.translation.vector;
                let error = (eye.rotation * Vector3::z()).angle(&to_visitor);
                samples.note(Measure::GazeError, error.to_degrees());
            }
        }
    }

    fn watch_lips(&mut self, actor: &Actor, body: &Body, moment: &Moment, samples: &mut Samples) {
        let (Some(lips), Some(speech)) = (&self.lips, body.speech.filter(|speech| !speech.is_cut))
        else {
            self.closure = None;
            return;
        };
        let gap = lips.gap(actor.shape_weights());

        let closing = phoneme_now(speech, CLOSING_PHONEMES, CLOSURE_SECONDS, moment);
        if let Some(ended) = self
            .closure
            .take_if(|closure| Some(closure.phoneme) != closing)
        {
            samples.note(Measure::LipsOnClosures, ended.least_gap);
        }
        if let Some(phoneme) = closing {
            let closure = self.closure.get_or_insert(Closure {
                phoneme,
                least_gap: gap,
            });
            closure.least_gap = closure.least_gap.min(gap);
        }
        if phoneme_now(speech, OPEN_VOWELS, 0.0, moment).is_some() {
            samples.note(Measure::LipsOnOpenVowels, gap);
        }
    }

    /// Of a taking, only the moment counts at which the story puts the prop in the hand.
    fn new_reach_error(&mut self, actor: &Actor, body: &Body, moment: &Moment) -> Option<f32> {
        let action = body.action.filter(|action| action.what == Verb::Take)?;
        let prop = action.object?.thing()?;
        let is_in_hand = moment.stage.thing(prop).holder.is_some();
        if !is_in_hand || self.measured_reach == Some(action.started) {
            return None;
        }
        let wanted = action.point? + grip_offset(moment.story, prop);
        let reached = actor.grip(actor.acting_side()?);
        self.measured_reach = Some(action.started);
        Some((reached - wanted).norm())
    }
}

fn watch_furniture(actor: &Actor, body: &Body, moment: &Moment, samples: &mut Samples) {
    if body.seat.is_some() {
        return;
    }
    let solids = moment
        .story
        .set
        .pieces
        .iter()
        .filter(|piece| piece.is_solid());
    let distances = solids.map(|piece| piece.distance_to(actor.pelvis().xz()));
    if let Some(nearest) = distances.reduce(f32::min) {
        samples.note(Measure::FurnitureClearance, nearest);
    }
}

fn is_idle(body: &Body, time: f32) -> bool {
    let mut gestures = body.gestures.head.iter().chain(&body.gestures.arms);
    let is_gesturing = gestures.any(|gesture| gesture.ends.seconds() > time);
    !is_gesturing && body.speech.is_none() && body.action.is_none()
}

/// The first of these phonemes that is being spoken, give or take a margin.
fn phoneme_now(
    speech: Speech,
    wanted: &str,
    margin_seconds: f32,
    moment: &Moment,
) -> Option<SpokenPhoneme> {
    let (_, phonemes) = (moment.lines)(speech.line);
    let elapsed = moment.time - speech.started.seconds();
    let index = phonemes.windows(2).position(|pair| {
        let (phoneme, start) = pair[0];
        let (_, end) = pair[1];
        wanted.contains(phoneme)
            && (start - margin_seconds..end + margin_seconds).contains(&elapsed)
    })?;
    Some(SpokenPhoneme {
        line_started: speech.started,
        index,
    })
}

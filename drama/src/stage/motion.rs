//! Moves bodies on by one step: walking, turning, and where the eyes and face settle.

use super::{Body, Gaze, Stage};
use crate::set;
use crate::story::{Entity, Story};
use crate::units::{CharacterId, STEP_SECONDS, Time};
use crate::vocabulary::{Expression, Face};

pub(crate) const WALKING_METRES_A_SECOND: f32 = 0.95;
const ACCELERATION: f32 = 2.2;
const TURNING_RADIANS_A_SECOND: f32 = 3.2;
/// A standing body turns once its gaze is this far round, and stops when it is this near.
const TURN_START_RADIANS: f32 = 0.95;
const TURN_STOP_RADIANS: f32 = 0.3;
pub(crate) const FACING_RADIANS: f32 = 0.15;
const EARSHOT_METRES: f32 = 2.6;
const RETHINK: Time = Time::millis(100);

impl Stage {
    pub(crate) fn advance(&mut self, story: &Story, now: Time) {
        let speaker = self
            .bodies
            .iter()
            .position(|body| body.speech.is_some())
            .map(CharacterId::from);
        for id in story.character_ids() {
            let body = self.body(id);
            let chosen = [body.glance, body.look]
                .into_iter()
                .flatten()
                .find(|(_, until)| now < *until);
            let gaze = match chosen {
                Some((gaze, _)) => gaze,
                None if now.is_every(RETHINK) => self.natural_gaze(story, id, speaker),
                None => body.gaze,
            };
            let interest = match gaze {
                Gaze::At(entity)
                    if body.glance.is_none_or(|(_, until)| until <= now)
                        || entity == Entity::Visitor =>
                {
                    Some(self.position(entity))
                }
                _ => None,
            };
            let body = self.body_mut(id);
            body.gaze = gaze;
            let face = [body.reflex, body.mood]
                .into_iter()
                .flatten()
                .find(|(_, until)| now < *until);
            body.face = face.map_or(Face::of(Expression::Neutral), |(face, _)| face);
            body.action.take_if(|action| action.ends <= now);
            body.speech.take_if(|speech| speech.ends <= now);
            if body.walk.wanted < now {
                body.walk.path.clear();
                body.walk.facing = None;
            }
            if let Some(next) = body.walk.path.last().copied() {
                body.stride(next);
            } else {
                body.walk.speed = 0.0;
                body.settle(interest);
            }
        }
    }

    /// Where someone looks when nothing tells them.
    fn natural_gaze(&self, story: &Story, id: CharacterId, speaker: Option<CharacterId>) -> Gaze {
        let (me, body) = (Entity::Character(id), self.body(id));
        let task = body
            .action
            .and_then(|action| action.object)
            .filter(|object| self.position(*object) != body.position);
        // Without a guest to play to, people mind only the talk that is near them.
        let is_minded = |speaker: &Entity| {
            !self.visitor.is_unseen
                || ((self.position(*speaker) - body.position).norm() < EARSHOT_METRES
                    && self.sees(story, me, *speaker))
        };
        let wanted = task
            .or(body.speech.map(|speech| speech.to))
            .or(speaker.map(Entity::Character).filter(is_minded));
        match (wanted, body.gaze) {
            (Some(entity), _) if entity != me => Gaze::At(entity),
            _ if self.sees(story, me, Entity::Visitor) => Gaze::At(Entity::Visitor),
            (_, gaze @ Gaze::At(Entity::Character(_))) => gaze,
            _ => Gaze::Away,
        }
    }
}

impl Body {
    /// Turns part of the way toward a point, and returns the angle that was left.
    fn turn_toward(&mut self, point: nalgebra::Point2<f32>) -> f32 {
        let left = self.angle_to(point);
        let rate = (left.abs() * 7.0).clamp(0.6, TURNING_RADIANS_A_SECOND);
        self.heading += left.clamp(-rate * STEP_SECONDS, rate * STEP_SECONDS);
        left.abs()
    }

    pub(crate) fn angle_to(&self, point: nalgebra::Point2<f32>) -> f32 {
        let offset = point - self.position;
        if offset.norm_squared() < 1e-4 {
            0.0
        } else {
            set::turn(self.heading, set::heading(offset))
        }
    }

    fn stride(&mut self, next: nalgebra::Point2<f32>) {
        let distance = (next - self.position).norm();
        let is_last = self.walk.path.len() == 1;
        let facing = self
            .walk
            .facing
            .filter(|_| self.walk.backward || (is_last && distance < 0.35));
        let askew = self.turn_toward(facing.unwrap_or(next));
        let mut wanted = WALKING_METRES_A_SECOND * self.walk.pace;
        if facing.is_none() {
            wanted *= (1.25 - askew * 0.7).clamp(0.08, 1.0);
        }
        if is_last {
            wanted = wanted.min((ACCELERATION * distance).sqrt().max(0.12));
        }
        let change = ACCELERATION * STEP_SECONDS;
        self.walk.speed += (wanted - self.walk.speed).clamp(-change * 1.5, change);
        let length = self.walk.speed * STEP_SECONDS;
        if distance <= length {
            self.position = next;
            self.walk.path.pop();
        } else {
            self.position += (next - self.position) * (length / distance);
        }
    }

    fn settle(&mut self, interest: Option<nalgebra::Point2<f32>>) {
        if let Some(point) = self.walk.facing {
            self.turn_toward(point);
        } else if let Some(point) =
            interest.filter(|_| self.seat.is_none() && self.action.is_none())
        {
            let limit = if self.walk.is_turning {
                TURN_STOP_RADIANS
            } else {
                TURN_START_RADIANS
            };
            self.walk.is_turning = self.angle_to(point).abs() > limit;
            if self.walk.is_turning {
                self.turn_toward(point);
            }
        }
    }
}

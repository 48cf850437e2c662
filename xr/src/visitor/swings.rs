//! Finds a quick movement to and fro in any one measure: a head's pitch, or a hand's place.

use std::ops::Range;

use crate::math::easing;

/// Three swings within this time are a gesture, and not a look or a reach.
const BURST_SECONDS: f32 = 1.3;

#[derive(Clone, Copy, Default)]
enum Direction {
    Rising,
    #[default]
    Falling,
}

/// The least and the most that the measure has been since it last turned.
#[derive(Clone, Copy)]
struct Span {
    least: f32,
    most: f32,
}

/// Counts how often a measure turns round.
#[derive(Clone, Copy, Default)]
pub(super) struct Swings {
    span: Option<Span>,
    direction: Direction,
    /// How many seconds ago each of the last three swings began, the latest first.
    ages: [Option<f32>; 3],
    /// How far it has gone in this swing, and how far it went in the one before.
    length: f32,
    last_length: f32,
}

impl Swings {
    /// Returns true from the third swing whose length is in `size`.
    pub fn follow(&mut self, value: f32, size: Range<f32>, seconds: f32) -> bool {
        for age in &mut self.ages {
            *age = age
                .map(|age| age + seconds)
                .filter(|age| *age < BURST_SECONDS);
        }
        let span = self.widen(value, seconds);
        let (direction, length) = self.next_swing(value, span);
        if length > size.start {
            self.turn(direction, length, value);
        } else if !self.is_resting() {
            self.length = span.most - span.least;
        }
        if self.length > size.end {
            self.ages = [None; 3];
        }
        self.ages[2].is_some()
    }

    /// The longer of the last two swings, or 0 at rest.
    pub fn size(&self) -> f32 {
        if self.is_resting() {
            0.0
        } else {
            self.length.max(self.last_length)
        }
    }

    fn is_resting(&self) -> bool {
        self.ages[0].is_none()
    }

    /// Takes a value into the span. At rest, the span slowly forgets where the measure has been.
    fn widen(&mut self, value: f32, seconds: f32) -> Span {
        let mut span = self.span.unwrap_or(Span {
            least: value,
            most: value,
        });
        if self.is_resting() {
            let forgotten = easing(1.0 / BURST_SECONDS, seconds);
            span.least += (value - span.least) * forgotten;
            span.most += (value - span.most) * forgotten;
        }
        span.least = span.least.min(value);
        span.most = span.most.max(value);
        *self.span.insert(span)
    }

    /// The way that a new swing would go, and how far it has gone. At rest, either way is new.
    fn next_swing(&self, value: f32, span: Span) -> (Direction, f32) {
        let rise = value - span.least;
        let fall = span.most - value;
        let is_rising = match self.direction {
            _ if self.is_resting() => rise > fall,
            Direction::Rising => false,
            Direction::Falling => true,
        };
        if is_rising {
            (Direction::Rising, rise)
        } else {
            (Direction::Falling, fall)
        }
    }

    fn turn(&mut self, direction: Direction, length: f32, value: f32) {
        self.direction = direction;
        self.span = Some(match direction {
            Direction::Rising => Span {
                least: value - length,
                most: value,
            },
            Direction::Falling => Span {
                least: value,
                most: value + length,
            },
        });
        self.ages = [Some(0.0), self.ages[0], self.ages[1]];
        self.last_length = self.length;
        self.length = length;
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;

    fn is_gesture(amplitude: f32, hertz: f32) -> bool {
        let mut swings = Swings::default();
        (0..400).any(|frame| {
            let value = (frame as f32 * 0.01 * hertz * TAU).sin() * amplitude;
            swings.follow(value, 0.1..0.5, 0.01)
        })
    }

    #[test]
    fn only_quick_swings_of_the_right_size_count() {
        assert!(is_gesture(0.15, 2.0));
        assert!(!is_gesture(0.15, 0.4), "too slow");
        assert!(!is_gesture(0.03, 2.0), "too small");
        assert!(!is_gesture(0.6, 2.0), "too large");
    }
}

//! Boils a finished visit down to what a rehearsal keeps of it, and finds its faults.

use std::collections::BTreeSet;

use nightcap_drama::{Cause, Event, Happening, LineId, Role, Story, Visit};

use super::fault::{Fault, FaultKind};
use super::visitor::SimulatedVisitor;

/// Longer than this without a line is dead air.
const DEAD_AIR_SECONDS: f32 = 8.0;
/// A visit should end within this share of its time.
const TIME_TOLERANCE: f32 = 0.15;
/// A plot or a goal net takes as long as its way through, so it may fall short by this share.
const DIRECTED_TOLERANCE: f32 = 0.35;
/// A story is expected to have new replies for this many utterances.
const FRESH_UTTERANCES: usize = 40;

/// What one simulated visit came to.
pub(super) struct Run {
    pub seed: u64,
    /// The name of the visitor's temperament.
    pub visitor: String,
    pub role: Role,
    /// What the visitor did. With the seed and the role, it reproduces the visit.
    pub script: String,
    pub ending: String,
    pub seconds: f32,
    pub arc_error: f32,
    pub plot_repairs: usize,
    /// In seconds.
    pub longest_silence: f32,
    /// The beats, the directed scenes and the ending, as they were played.
    pub beats: Vec<String>,
    /// A point at the start of each of `beats`, and one more at the end of the visit.
    pub curve: Vec<TensionPoint>,
    /// The lines that were said.
    pub lines: BTreeSet<LineId>,
    pub faults: Vec<Fault>,
}

/// How tense the story was at one moment.
#[derive(Clone, Copy)]
pub(super) struct TensionPoint {
    pub seconds: f32,
    /// From 0 to 100.
    pub tension: f32,
}

impl Run {
    /// Goes through the events of a visit that has ended.
    pub fn review(visitor: SimulatedVisitor, visit: &Visit, events: &[Event]) -> Run {
        let mut review = Review::new(visit.story());
        for event in events {
            review.follow(event);
        }
        let ending = visit.ending().unwrap_or_default();
        let seconds = visit.now().seconds();
        review.curve.push(TensionPoint {
            seconds,
            tension: visit.tension(),
        });
        // The story has no say in how long a visit is that a hold has stopped.
        if !visit.was_stopped() {
            review.check_length(seconds, visit.length().seconds(), ending);
        }
        Run {
            seed: visit.options().seed,
            visitor: visitor.temperament().name.clone(),
            role: visit.role(),
            script: visitor.into_script(),
            ending: ending.to_owned(),
            seconds,
            arc_error: visit.arc_error(),
            plot_repairs: review.plot_repairs,
            longest_silence: review.longest_silence,
            beats: review.beats,
            curve: review.curve,
            lines: review.lines,
            faults: review.faults,
        }
    }
}

/// What is known part of the way through a visit's events.
struct Review<'a> {
    story: &'a Story,
    directed_scenes: Vec<&'a str>,
    /// The second at which the last voice stopped, or will stop.
    quiet_from: f32,
    /// How often the visitor has spoken.
    utterances: usize,
    plot_repairs: usize,
    longest_silence: f32,
    beats: Vec<String>,
    curve: Vec<TensionPoint>,
    lines: BTreeSet<LineId>,
    faults: Vec<Fault>,
}

impl<'a> Review<'a> {
    fn new(story: &'a Story) -> Review<'a> {
        Review {
            story,
            directed_scenes: story.directed_scenes(),
            quiet_from: 0.0,
            utterances: 0,
            plot_repairs: 0,
            longest_silence: 0.0,
            beats: Vec::new(),
            curve: Vec::new(),
            lines: BTreeSet::new(),
            faults: Vec::new(),
        }
    }

    fn follow(&mut self, event: &Event) {
        let now = event.t.seconds();
        match &event.what {
            Happening::Beat {
                name,
                tension,
                scene,
                ..
            } if !scene || self.directed_scenes.contains(&name.as_str()) => {
                self.beats.push(name.clone());
                self.curve.push(TensionPoint {
                    seconds: now,
                    tension: *tension,
                });
            }
            Happening::Line {
                id,
                text,
                seconds,
                cause,
                line,
                ..
            } => {
                self.break_silence(now, *seconds);
                let is_new = self.lines.insert(*line);
                let may_repeat = *cause == Cause::Repeat || self.utterances > FRESH_UTTERANCES;
                if !is_new && !may_repeat {
                    self.faults.push(Fault {
                        kind: FaultKind::Repeat,
                        seconds: now,
                        place: id.clone(),
                        detail: text.clone(),
                    });
                }
            }
            Happening::Cut { .. } => self.quiet_from = now,
            Happening::PlainLine { seconds, .. } => self.quiet_from = now + seconds,
            Happening::Visitor { text: Some(_), .. } => {
                self.quiet_from = self.quiet_from.max(now);
                self.utterances += 1;
            }
            Happening::PlotRepaired { .. } => self.plot_repairs += 1,
            Happening::Fault { because } => {
                self.blame_beat(FaultKind::DeadEnd, now, because.clone());
            }
            _ => {}
        }
    }

    /// A line of this length starts now.
    fn break_silence(&mut self, now: f32, line_seconds: f32) {
        let silence = now - self.quiet_from;
        self.longest_silence = self.longest_silence.max(silence);
        if silence > DEAD_AIR_SECONDS {
            let detail = format!("{silence:.1} s without a word");
            self.blame_beat(FaultKind::DeadAir, now, detail);
        }
        self.quiet_from = self.quiet_from.max(now + line_seconds);
    }

    /// Puts a fault down to the beat that is playing.
    fn blame_beat(&mut self, kind: FaultKind, now: f32, detail: String) {
        self.faults.push(Fault {
            kind,
            seconds: now,
            place: self.beats.last().cloned().unwrap_or_default(),
            detail,
        });
    }

    fn check_length(&mut self, seconds: f32, planned: f32, ending: &str) {
        let shortfall = if self.directed_scenes.is_empty() {
            TIME_TOLERANCE
        } else {
            DIRECTED_TOLERANCE
        };
        let is_long = seconds > planned * (1.0 + TIME_TOLERANCE);
        let is_short = seconds < planned * (1.0 - shortfall);
        if is_long || (is_short && !self.ended_suddenly()) {
            self.faults.push(Fault {
                kind: FaultKind::Timing,
                seconds,
                place: ending.to_owned(),
                detail: format!("it took {seconds:.0} s, and should take {planned:.0} s"),
            });
        }
    }

    /// Whether the last beat is an ending that may come before its time.
    fn ended_suddenly(&self) -> bool {
        let last = self.beats.last();
        last.is_some_and(|name| self.story.is_sudden_ending(name))
    }
}

#[cfg(test)]
mod tests {
    use nightcap_drama::Time;

    use super::*;
    use crate::testing::StoryFolder;

    fn event(seconds: f32, what: Happening) -> Event {
        let t = Time::from_seconds(seconds);
        Event { t, what }
    }

    /// A line that takes two seconds.
    fn line(starts: f32, index: usize, cause: Cause) -> Event {
        let what = Happening::Line {
            who: String::new(),
            id: String::new(),
            text: String::new(),
            seconds: 2.0,
            cause,
            answers: None,
            at: [0.0; 2],
            line: index.into(),
        };
        event(starts, what)
    }

    fn utterance(seconds: f32) -> Event {
        let what = Happening::Visitor {
            acts: Vec::new(),
            text: Some("well".into()),
            answered_by: None,
        };
        event(seconds, what)
    }

    fn faults_in(events: &[Event]) -> Vec<FaultKind> {
        let story = StoryFolder::new().compile();
        let mut review = Review::new(&story);
        for event in events {
            review.follow(event);
        }
        review.faults.iter().map(|fault| fault.kind).collect()
    }

    #[test]
    fn silence_counts_from_the_end_of_a_line_or_from_the_visitors_words() {
        let first = || line(0.0, 0, Cause::Beat);
        let second = |starts| line(starts, 1, Cause::Beat);
        assert_eq!(faults_in(&[first(), second(10.0)]), []);
        assert_eq!(faults_in(&[first(), second(11.0)]), [FaultKind::DeadAir]);
        assert_eq!(faults_in(&[first(), utterance(5.0), second(11.0)]), []);
    }

    #[test]
    fn a_line_may_be_repeated_on_request_or_to_a_visitor_who_never_stops() {
        let said = |cause| line(0.0, 0, cause);
        let twice = [said(Cause::Beat), said(Cause::Beat)];
        assert_eq!(faults_in(&twice), [FaultKind::Repeat]);
        assert_eq!(faults_in(&[said(Cause::Beat), said(Cause::Repeat)]), []);

        let mut chatter = vec![utterance(0.0); FRESH_UTTERANCES + 1];
        chatter.extend(twice);
        assert_eq!(faults_in(&chatter), []);
    }

    #[test]
    fn a_visit_may_be_a_little_too_long_or_too_short() {
        let story = StoryFolder::new().compile();
        let is_faulted = |seconds| {
            let mut review = Review::new(&story);
            review.check_length(seconds, 100.0, "welcome");
            !review.faults.is_empty()
        };
        let verdicts = [84.0, 86.0, 114.0, 116.0].map(is_faulted);
        assert_eq!(verdicts, [true, false, false, true]);
    }
}

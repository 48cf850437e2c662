//! Breaks lines off at the edge of a word.

use crate::event::{Event, Happening};
use crate::stage::Speech;
use crate::story::{Story, Timing};
use crate::units::{CharacterId, Time, Turn};
use crate::world::World;

/// A word that would take longer than this to finish is broken off, so that the reply is not late.
const LONGEST_RUN_OUT: Time = Time::millis(240);
/// A word that has sounded for less than this is dropped.
const FALSE_START_SECONDS: f32 = 0.06;

/// Cuts the lines of steps that were aborted or suspended.
pub(crate) fn cut_unwanted_lines(world: &mut World, story: &Story) {
    let now = world.now;
    cut_lines(world, story, |speech| speech.last_wanted < now);
}

/// Cuts the lines of one tree, and leaves those of a reaction over it.
pub(super) fn cut_turn(world: &mut World, story: &Story, turn: Turn) {
    cut_lines(world, story, |speech| speech.turn == turn);
}

fn cut_lines(world: &mut World, story: &Story, should_stop: impl Fn(Speech) -> bool) {
    for who in story.character_ids() {
        if world.stage.body(who).speech.is_some_and(&should_stop) {
            cut(world, story, who);
        }
    }
}

/// Ends a character's line at the next edge of a word, unless it is nearly over anyway.
pub(super) fn cut(world: &mut World, story: &Story, who: CharacterId) {
    let Some(mut speech) = world.stage.body(who).speech else {
        return;
    };
    if speech.is_cut || speech.runs_on {
        return;
    }
    if speech.ends <= world.now + LONGEST_RUN_OUT {
        speech.runs_on = true;
        world.stage.body_mut(who).speech = Some(speech);
        return;
    }
    let timing = world.timing(speech.line);
    speech.ends = next_word_edge(timing, speech.started, world.now);
    speech.is_cut = true;
    let words_said = timing.words_said((speech.ends - speech.started).seconds());
    world.stage.body_mut(who).speech = Some(speech);
    world.board.note_cut(speech.owner, words_said);
    let mut spoken = world.spoken.iter_mut();
    if let Some(line) = spoken.rfind(|line| line.who == who && line.started == speech.started) {
        line.ends = speech.ends;
    }
    report_cut(world, &story.line(speech.line).id, words_said);
}

fn next_word_edge(timing: &Timing, started: Time, now: Time) -> Time {
    let elapsed = (now - started).seconds();
    let is_sounding =
        |[start, end]: &&[f32; 2]| start + FALSE_START_SECONDS <= elapsed && elapsed < *end;
    let Some([_, end]) = timing.words.iter().find(is_sounding) else {
        return now;
    };
    (started + Time::from_seconds(*end)).clamp(now, now + LONGEST_RUN_OUT)
}

/// Puts the event before whatever has taken the line's place in this step.
fn report_cut(world: &mut World, id: &str, words: usize) {
    let is_own =
        |event: &Event| matches!(&event.what, Happening::Line { id: other, .. } if other == id);
    let is_successor = |event: &Event| match &event.what {
        Happening::Line { .. } => !is_own(event),
        Happening::Beat { .. } | Happening::BeatEnd { .. } => true,
        _ => false,
    };
    let events = &mut world.events;
    let own = events.iter().rposition(is_own).unwrap_or(0);
    let successor = (own..events.len()).find(|index| is_successor(&events[*index]));
    let cut = Event {
        t: world.now,
        what: Happening::Cut {
            id: id.to_owned(),
            words,
        },
    };
    events.insert(successor.unwrap_or(events.len()), cut);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_finished_only_if_it_is_well_begun_and_nearly_done() {
        let timing = Timing {
            seconds: 3.0,
            words: vec![[0.0, 0.4], [1.0, 3.0]],
        };
        let edge = |millis| next_word_edge(&timing, Time::ZERO, Time::millis(millis));
        assert_eq!(edge(300), Time::millis(400));
        assert_eq!(edge(1040), Time::millis(1040));
        assert_eq!(edge(1500), Time::millis(1500) + LONGEST_RUN_OUT);
    }
}

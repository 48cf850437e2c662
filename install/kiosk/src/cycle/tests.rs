//! The cycle's rules, played against a stand-in for the session, at one frame a second.

use super::{Cycle, Effect, Input, Observation, Phase, State};
use crate::order::{Order, StartAction};
use crate::outcome::Outcome;
use crate::settings::Settings;

/// A cycle with the usual settings, so it waits 30 seconds for a visitor who is away.
struct Rig {
    cycle: Cycle,
    seen: Observation,
    is_seated: bool,
    logged: Vec<Outcome>,
    /// The effects that the stand-in does not act out.
    others: Vec<Effect>,
}

impl Rig {
    /// The headset lies on its stand.
    fn attracting() -> Rig {
        Rig {
            cycle: Cycle::new(&Settings::default()),
            seen: Observation {
                is_absent: true,
                is_in_headset: true,
                can_play: true,
                frame_seconds: 1.0,
                ..Observation::default()
            },
            is_seated: false,
            logged: Vec::new(),
            others: Vec::new(),
        }
    }

    fn in_hallway() -> Rig {
        let mut rig = Rig::attracting();
        rig.seen.is_absent = false;
        rig.wait(1);
        rig
    }

    fn playing() -> Rig {
        let mut rig = Rig::in_hallway();
        rig.order(Order::Start(None));
        rig.wait(1);
        rig
    }

    fn on_card() -> Rig {
        let mut rig = Rig::playing();
        rig.seen.is_over = true;
        rig.wait(1);
        rig
    }

    /// Returns the state that the station is then in.
    fn wait(&mut self, seconds: u32) -> State {
        for _ in 0..seconds {
            self.seen.story_seconds += 1.0;
            self.step(Input::FramePlayed);
            self.step(Input::OrdersTaken);
        }
        self.seen.state()
    }

    fn order(&mut self, order: Order) -> State {
        self.step(Input::Order(order));
        self.seen.state()
    }

    fn step(&mut self, input: Input) {
        for effect in self.cycle.step(input, &self.seen) {
            match effect {
                Effect::Attract => self.start_afresh(Phase::Attract),
                Effect::Welcome => self.start_afresh(Phase::Hallway),
                Effect::SkipHallway => self.seen.phase = Phase::Story,
                Effect::Pause => self.seen.is_paused = true,
                Effect::Resume => self.seen.is_paused = false,
                Effect::ReleaseHold => self.seen.is_held = false,
                Effect::SetSeated(is_seated) => self.is_seated = is_seated,
                Effect::LogVisit(outcome) => self.logged.push(outcome),
                other => self.others.push(other),
            }
        }
    }

    fn start_afresh(&mut self, phase: Phase) {
        self.seen = Observation {
            phase,
            is_over: false,
            is_paused: false,
            is_held: false,
            asks_to_begin: false,
            asks_to_leave: false,
            story_seconds: 0.0,
            ..self.seen
        };
    }
}

#[test]
fn putting_the_headset_on_begins_a_visit() {
    let mut rig = Rig::attracting();
    assert_eq!(rig.wait(10), State::Attract);
    rig.seen.is_absent = false;
    assert_eq!(rig.wait(1), State::Hallway);
}

#[test]
fn at_a_window_a_visit_begins_only_when_it_is_asked_for() {
    let mut rig = Rig::attracting();
    rig.seen.is_in_headset = false;
    rig.seen.is_absent = false;
    assert_eq!(rig.wait(10), State::Attract);
    rig.seen.asks_to_begin = true;
    assert_eq!(rig.wait(1), State::Hallway);
}

#[test]
fn the_attract_loop_starts_again_and_is_never_logged() {
    let mut rig = Rig::attracting();
    rig.wait(100);
    assert_eq!(rig.seen.story_seconds, 100.0);
    rig.wait(1);
    assert_eq!(rig.seen.story_seconds, 0.0);
    rig.seen.is_over = true;
    rig.wait(1);
    assert!(!rig.seen.is_over);
    assert_eq!(rig.logged, []);
}

#[test]
fn a_finished_visit_is_logged_at_once_and_only_once() {
    let mut rig = Rig::on_card();
    assert_eq!(rig.logged, [Outcome::Finished]);
    assert!(!rig.cycle.has_unlogged_visit());
    rig.order(Order::Reset);
    assert_eq!(rig.logged, [Outcome::Finished]);
}

#[test]
fn the_card_stays_for_its_time_or_until_the_headset_comes_off() {
    let mut rig = Rig::on_card();
    assert_eq!(rig.wait(24), State::Ending);
    assert_eq!(rig.wait(1), State::Attract);

    let mut rig = Rig::on_card();
    rig.seen.is_absent = true;
    assert_eq!(rig.wait(1), State::Attract);
}

#[test]
fn the_card_does_not_run_out_during_a_hold() {
    let mut rig = Rig::on_card();
    rig.wait(20);
    rig.seen.is_held = true;
    assert_eq!(rig.wait(100), State::Ending);
    rig.seen.is_held = false;
    assert_eq!(rig.wait(25), State::Ending);
    assert_eq!(rig.wait(1), State::Attract);
}

#[test]
fn a_headset_that_stays_on_gets_no_second_turn() {
    let mut rig = Rig::playing();
    rig.seen.asks_to_leave = true;
    assert_eq!(rig.wait(10), State::Attract);
    assert_eq!(rig.logged, [Outcome::Left]);
    rig.seen.is_absent = true;
    rig.wait(1);
    rig.seen.is_absent = false;
    assert_eq!(rig.wait(1), State::Hallway);
}

#[test]
fn a_visitor_who_stays_away_has_left() {
    let mut rig = Rig::playing();
    rig.seen.is_absent = true;
    assert_eq!(rig.wait(20), State::Lifted);
    assert_eq!(rig.cycle.seconds_until_reset(&rig.seen), 10.0);
    assert_eq!(rig.wait(10), State::Lifted);
    assert_eq!(rig.wait(1), State::Attract);
    assert_eq!(rig.logged, [Outcome::Left]);
}

#[test]
fn a_visitor_who_comes_back_has_the_whole_wait_again() {
    let mut rig = Rig::playing();
    for _ in 0..3 {
        rig.seen.is_absent = true;
        assert_eq!(rig.wait(30), State::Lifted);
        rig.seen.is_absent = false;
        assert_eq!(rig.wait(1), State::Playing);
    }
}

#[test]
fn a_visit_that_ends_in_the_hallway_is_not_logged() {
    let mut rig = Rig::in_hallway();
    rig.seen.is_absent = true;
    assert_eq!(rig.wait(31), State::Attract);
    assert_eq!(rig.logged, []);
}

#[test]
fn a_failed_headset_is_waited_for_and_then_so_is_its_visitor() {
    let mut rig = Rig::playing();
    rig.seen.is_absent = true;
    rig.seen.can_play = false;
    assert_eq!(rig.wait(120), State::Lifted);
    rig.seen.can_play = true;
    assert_eq!(rig.wait(31), State::Lifted);
    assert_eq!(rig.wait(1), State::Attract);
}

#[test]
fn a_pause_ends_by_itself_only_once_the_visitor_is_long_gone() {
    let mut rig = Rig::playing();
    rig.order(Order::Pause);
    assert_eq!(rig.wait(1000), State::Paused);
    rig.seen.is_absent = true;
    assert_eq!(rig.wait(300), State::Paused);
    assert_eq!(rig.wait(1), State::Attract);
}

#[test]
fn start_does_what_the_moment_calls_for() {
    let mut rig = Rig::attracting();
    assert_eq!(rig.order(Order::Start(None)), State::Lifted);
    rig.seen.is_absent = false;
    assert_eq!(rig.order(Order::Start(None)), State::Playing);
    assert_eq!(rig.order(Order::Pause), State::Paused);
    assert_eq!(rig.order(Order::Start(None)), State::Playing);
}

#[test]
fn a_late_press_of_start_does_nothing() {
    let mut rig = Rig::in_hallway();
    let welcome = Order::Start(Some(StartAction::Welcome));
    assert_eq!(rig.order(welcome), State::Hallway);

    let mut rig = Rig::playing();
    rig.seen.is_held = true;
    rig.order(Order::Start(Some(StartAction::SkipHallway)));
    assert!(rig.seen.is_held);
    rig.order(Order::Start(Some(StartAction::GoOn)));
    assert!(!rig.seen.is_held);
}

#[test]
fn pause_and_wrap_up_need_a_visitor() {
    let mut rig = Rig::attracting();
    rig.order(Order::Pause);
    rig.order(Order::WrapUp);
    assert!(!rig.seen.is_paused);
    assert_eq!(rig.others, []);
}

#[test]
fn wrapping_up_ends_a_pause() {
    let mut rig = Rig::playing();
    rig.order(Order::Pause);
    assert_eq!(rig.order(Order::WrapUp), State::Playing);
    assert_eq!(rig.others, [Effect::WrapUp]);
}

#[test]
fn a_reset_logs_the_visit_before_it_is_forgotten() {
    let mut rig = Rig::playing();
    let effects = rig.cycle.step(Input::Order(Order::Reset), &rig.seen);
    assert_eq!(effects.first(), Some(&Effect::LogVisit(Outcome::Reset)));
    assert_eq!(effects.last(), Some(&Effect::Attract));
}

#[test]
fn staff_are_called_once_for_each_alarm_and_after_any_acknowledgement() {
    let mut rig = Rig::playing();
    rig.seen.alarms = 2;
    rig.step(Input::FramePlayed);
    rig.order(Order::Acknowledge);
    rig.wait(10);
    assert_eq!(rig.others, [Effect::ClearAlert, Effect::CallStaff(2)]);
}

#[test]
fn seating_a_visitor_recentres_only_a_headset() {
    let mut rig = Rig::playing();
    rig.order(Order::Seated(true));
    rig.seen.is_in_headset = false;
    rig.order(Order::Seated(false));
    assert_eq!(rig.others, [Effect::Recentre]);
}

#[test]
fn a_setting_made_just_before_a_reset_is_for_the_next_visitor() {
    for (seconds, is_kept) in [(10, true), (100, false)] {
        let mut rig = Rig::playing();
        rig.order(Order::Seated(true));
        rig.wait(seconds);
        rig.order(Order::Reset);
        assert_eq!(rig.is_seated, is_kept, "after {seconds} seconds");
    }
}

#[test]
fn a_setting_made_on_the_card_lasts_for_the_next_visitor_only() {
    let mut rig = Rig::on_card();
    rig.order(Order::Seated(true));
    assert_eq!(rig.wait(30), State::Attract);
    assert!(rig.is_seated);
    rig.order(Order::Start(None));
    rig.order(Order::Start(None));
    assert_eq!(rig.wait(1), State::Playing);
    rig.order(Order::Reset);
    assert!(!rig.is_seated);
}

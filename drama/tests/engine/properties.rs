//! What must hold for any visitor, and for any text given to the parser.

use crate::common;

use std::sync::Arc;

use nightcap_drama::{
    Act, Cause, Entity, Event, Gaze, Happening, Perception, Story, Utterance, Visit, Voice,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const BUSY: &str = include_str!("busy.story");
const SEEDS: u64 = 60;

/// Plays a random visitor to the end, and shows `watch` the visit and the new events after each step.
fn play(story: &Arc<Story>, seed: u64, mut watch: impl FnMut(&Visit, &[Event])) -> Vec<Event> {
    let (mut visit, mut events, mut random) = (
        common::visit(story, seed),
        Vec::new(),
        Xoshiro256PlusPlus::seed_from_u64(!seed),
    );
    let Some(Entity::Thing(cup)) = story.find("cup") else {
        panic!("the room has a cup")
    };
    while visit.ending().is_none() {
        let act = Act::new(story.act_names().choose(&mut random).unwrap());
        let perception = match random.random_range(0..60 + seed * 40) {
            0..3 => Some(Perception::Typed(Utterance::of("words", vec![act]).into())),
            3 => Some(Perception::Typed(
                Utterance::of(
                    "words",
                    vec![Act::new(
                        ["agree", "criticize", "praise"]
                            .choose(&mut random)
                            .unwrap(),
                    )],
                )
                .into(),
            )),
            4 => Some(Perception::Took(cup)),
            5 => Some(Perception::Placed(cup, [0.0, 0.8, 0.0].into())),
            6 => Some(Perception::Voice(
                *[Voice::Silent, Voice::Started, Voice::Sustained]
                    .choose(&mut random)
                    .unwrap(),
            )),
            7 => Some(Perception::Typing(random.random())),
            8 => Some(Perception::Head {
                position: [
                    random.random_range(-3.0..3.0),
                    1.6,
                    random.random_range(-3.0..3.0),
                ]
                .into(),
                gaze: [0.0, 0.0, -1.0].into(),
            }),
            _ => None,
        };
        let seen = events.len();
        visit.step(perception, &mut events);
        watch(&visit, &events[seen..]);
        assert!(
            visit.now().seconds() < visit.length().seconds() * 1.15,
            "seed {seed} overran its time"
        );
    }
    events
}

#[test]
fn every_visit_ends_in_time_and_replays_exactly() {
    let story = common::story(BUSY);
    for seed in 0..SEEDS {
        let events = play(&story, seed, |_, _| {});
        assert!(matches!(
            events.last().unwrap().what,
            Happening::Ending { .. }
        ));
        assert_eq!(events, play(&story, seed, |_, _| {}), "seed {seed}");
    }
}

#[test]
fn no_voice_or_legs_serve_two_behaviours_and_nobody_walks_through_furniture() {
    let story = common::story(BUSY);
    for seed in 0..SEEDS {
        let mut before = common::visit(&story, seed).stage().clone();
        play(&story, seed, |visit, events| {
            for (id, (was, is)) in story
                .character_ids()
                .zip(before.bodies.iter().zip(&visit.stage().bodies))
            {
                let starts = events.iter().filter(|event| matches!(&event.what, Happening::Line { who, .. } if *who == story.character(id).id));
                assert!(
                    starts.count() + usize::from(was.speech.is_some()) <= 1,
                    "seed {seed}: a line began over its speaker's last"
                );
                assert!(
                    (is.position - was.position).norm() < 0.03,
                    "seed {seed}: someone moved twice in a step"
                );
                assert!(
                    is.position.x.abs() > 1.05 || is.position.y.abs() > 0.35,
                    "seed {seed}: someone is in the table"
                );
            }
            before = visit.stage().clone();
        });
    }
}

#[test]
fn the_members_of_a_joint_behaviour_enter_and_leave_together() {
    let (story, mut joined) = (common::story(BUSY), 0);
    for seed in 0..SEEDS / 4 {
        play(&story, seed, |visit, _| {
            let members: Vec<bool> = visit
                .inspect()
                .resources
                .iter()
                .map(|held| held.contains("company"))
                .collect();
            assert!(
                members[0] == members[1] && !members[2],
                "seed {seed}: {members:?}"
            );
            joined += usize::from(members[0]);
        });
    }
    assert!(joined > 1000);
}

#[test]
fn eyes_react_at_once_and_a_reply_starts_within_300_ms_at_any_moment() {
    let story = common::story(BUSY);
    for (moment, act) in (1..2500)
        .step_by(7)
        .zip(["praise", "criticize", "joke"].into_iter().cycle())
    {
        let (mut visit, mut events) = (common::visit(&story, moment), Vec::new());
        (0..moment).for_each(|_| visit.step([], &mut events));
        events.clear();
        visit.step(
            [Perception::Typed(
                Utterance::of("words", vec![Act::new(act)]).into(),
            )],
            &mut events,
        );
        let said = visit.now();
        assert!(
            visit
                .stage()
                .bodies
                .iter()
                .all(|body| body.gaze == Gaze::At(Entity::Visitor)
                    && body.face.main != nightcap_drama::Expression::Neutral),
            "at step {moment}"
        );
        (0..100).for_each(|_| visit.step([], &mut events));
        let reply = events
            .iter()
            .find(|event| {
                matches!(
                    event.what,
                    Happening::Line {
                        cause: Cause::Reaction,
                        ..
                    }
                )
            })
            .expect("every act is answered");
        assert!(
            (reply.t - said).seconds() <= 0.3,
            "at step {moment} the reply took {} s",
            (reply.t - said).seconds()
        );
    }
}

#[test]
fn damaged_stories_are_refused_with_a_place_or_else_play() {
    let (lines, mut random): (Vec<&str>, _) =
        (BUSY.lines().collect(), Xoshiro256PlusPlus::seed_from_u64(1));
    let scraps = [
        "(",
        ")",
        "[",
        "^",
        ":",
        "\t",
        "->",
        "é",
        "\u{feff}",
        "#",
        "99999999999",
        "-",
        " ",
        "\r",
        "|",
        "<",
        "\"",
        "..",
        "\0",
        "repeat ",
    ];
    for round in 0..1200 {
        let mut text: Vec<String> = lines.iter().map(|line| (*line).to_owned()).collect();
        for _ in 0..random.random_range(1..4) {
            let line = &mut text[random.random_range(0..lines.len())];
            let at = line.floor_char_boundary(random.random_range(0..=line.len()));
            match random.random_range(0..4) {
                0 => line.truncate(at),
                1 => *line = (*lines.choose(&mut random).unwrap()).to_owned(),
                _ => line.insert_str(at, scraps.choose(&mut random).unwrap()),
            }
        }
        let compiled = common::compile(&text.join("\n"));
        assert!(
            compiled
                .problems
                .iter()
                .all(|problem| problem.to_string().starts_with("test.story:")
                    && !problem.help.is_empty())
        );
        match compiled.story {
            None => assert!(!compiled.problems.is_empty()),
            Some(story) => {
                let mut visit = common::visit(&story.into(), round);
                (0..1500).for_each(|_| visit.step([], &mut Vec::new()));
            }
        }
    }
}

//! What must hold for any visitor, and for any text given to the parser.

use crate::common;

use std::sync::Arc;

use nightcap_drama::{
    Act, ActName, Cause, Entity, Event, Gaze, Happening, Perception, Story, ThingId, Utterance,
    Visit, Voice,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const BUSY: &str = include_str!("busy.story");
const SEEDS: u64 = 60;

/// The visitor does something nine times in `steps`.
fn random_perception(
    story: &Story,
    cup: ThingId,
    steps: u64,
    random: &mut Xoshiro256PlusPlus,
) -> Option<Perception> {
    let typed = |name: &ActName| {
        let words = Utterance::of("words", vec![Act::new(name.clone())]);
        Perception::Typed(words.into())
    };
    let any_act = story.act_names().choose(random).unwrap();
    let common_acts = [ActName::Agree, ActName::Criticize, ActName::Praise];
    let voices = [Voice::Silent, Voice::Started, Voice::Sustained];
    Some(match random.random_range(0..steps) {
        0..3 => typed(any_act),
        3 => typed(common_acts.choose(random).unwrap()),
        4 => Perception::Took(cup),
        5 => Perception::Placed(cup, [0.0, 0.8, 0.0].into()),
        6 => Perception::Voice(*voices.choose(random).unwrap()),
        7 => Perception::Typing(random.random()),
        8 => {
            let x = random.random_range(-3.0..3.0);
            let z = random.random_range(-3.0..3.0);
            Perception::Head {
                position: [x, 1.6, z].into(),
                gaze: [0.0, 0.0, -1.0].into(),
            }
        }
        _ => return None,
    })
}

/// Plays a random visitor to the end, and shows `watch` the visit and the new events after each step.
fn play(story: &Arc<Story>, seed: u64, mut watch: impl FnMut(&Visit, &[Event])) -> Vec<Event> {
    let mut visit = common::visit(story, seed);
    let mut events = Vec::new();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
    let Some(Entity::Thing(cup)) = story.find("cup") else {
        panic!("the room has a cup")
    };
    while visit.ending().is_none() {
        let perception = random_perception(story, cup, 60 + seed * 40, &mut random);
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
            for id in story.character_ids() {
                let was = &before.bodies[id.index()];
                let is = &visit.stage().bodies[id.index()];
                let name = &story.character(id).id;
                let is_their_line = |event: &&Event| matches!(&event.what, Happening::Line { who, .. } if who == name);
                let starts = events.iter().filter(is_their_line);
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
    let story = common::story(BUSY);
    let mut joined = 0;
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
        let mut visit = common::visit(&story, moment);
        let mut events = Vec::new();
        (0..moment).for_each(|_| visit.step([], &mut events));
        events.clear();
        visit.step(
            [Perception::Typed(
                Utterance::of("words", vec![Act::new(ActName::from_word(act))]).into(),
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

//! Façade's scoring table, and the draw that follows from it.

use crate::common;

use nightcap_drama::Happening;

/// Tension is 0, and the arc wants 6 after three beats of 10 s, so the slope is 2.
const STORY: &str = "language 1
story Scores
  minutes 1
  arc 0% 0, 50% 6, 100% 6
  arc_scale 1
character ANA
flag never
beat flat
  body
    pause 10s
beat exact
  effect tension +2
  body
    pause 10s
beat steep
  effect tension +3
  weight 5
  prefer x2 if tension < 1
  body
    pause 10s
beat outranked
  effect tension +2
  priority 1
  priority -1 if tension < 1
  body
    pause 10s
beat unready
  when never
  body
    pause 10s
ending over
  body
    pause 1s
";

#[test]
fn a_score_is_one_over_e_to_the_miss_of_the_slope() {
    let mut visit = common::visit(&common::story(STORY), 0);
    visit.step([], &mut Vec::new());
    let choice = visit.inspect().choice.join("\n");
    for expected in [
        "tension +2.0",
        "score 0.135, weight 1",
        "score 1.000, weight 1",
        "score 0.368, weight 2",
        "lower priority: outranked",
        "`when` is false: unready",
    ] {
        assert!(choice.contains(expected), "{expected} is not in:\n{choice}");
    }
}

#[test]
fn beats_are_drawn_as_often_as_their_weighted_scores_say() {
    const DRAWS: u64 = 6000;
    let story = common::story(STORY);
    let mut drawn = Vec::new();
    for seed in 0..DRAWS {
        let mut events = Vec::new();
        common::visit(&story, seed).step([], &mut events);
        let Happening::Beat { name, .. } = events.remove(0).what else {
            panic!("a visit starts with a beat")
        };
        drawn.push(name);
    }
    let odds = [
        ("flat", (-2.0_f64).exp()),
        ("exact", 1.0),
        ("steep", 2.0 * (-1.0_f64).exp()),
        ("outranked", 0.0),
        ("unready", 0.0),
    ];
    let total: f64 = odds.iter().map(|(_, odds)| odds).sum();
    for (name, odds) in odds {
        let share = drawn.iter().filter(|drawn| *drawn == name).count() as f64 / DRAWS as f64;
        assert!(
            (share - odds / total).abs() < 0.02,
            "{name} was drawn {share} of the time"
        );
    }
}

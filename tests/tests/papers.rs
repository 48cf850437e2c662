//! The worked examples of the papers behind roles, plots and goal nets, retold in `tests/papers`.
//! Each is set against a control: the same story, without the deed or the line that makes the difference.

use std::fmt;

use nightcap_tests::{folder_with, json_lines, nightcap, succeeds};
use serde_json::{Value, json};

const DIARY: &str = include_str!("../papers/diary.story");
const BOMB: &str = include_str!("../papers/bomb.story");
const RIVAL: &str = include_str!("../papers/rival.story");
const SHOP: &str = include_str!("../papers/shop.story");
const STORYLINES: &str = include_str!("../papers/storylines.story");
const MAP: &str = include_str!("../papers/map.story");

const HIDE_THE_DIARY: &str = "0 take diary\n5 put diary kitchen\n";

/// The events of one play. Those that tests ask about have a label: a line's ID, or words such as
/// `ben take diary done`.
struct Visit(Vec<Value>);

fn label(event: &Value) -> Option<String> {
    let fields: &[&str] = match event["event"].as_str()? {
        "line" => &["id"],
        "action" => &["who", "action", "object", "outcome"],
        "directive" => &["who", "name", "how"],
        "gave_up" => &["who", "event", "goal"],
        "ending" | "beat" => &["event", "name"],
        _ => &["event"],
    };
    Some(
        fields
            .iter()
            .filter_map(|field| event[field].as_str())
            .collect::<Vec<_>>()
            .join(" "),
    )
}

impl fmt::Display for Visit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|event| writeln!(f, "{event}"))
    }
}

impl Visit {
    /// No example may have a fault, such as a broken condition or a goal dropped without a reason.
    #[track_caller]
    fn of(story: &str, script: &str) -> Visit {
        let folder = folder_with(&[("a.story", story), ("script", script)]);
        let output = succeeds(
            nightcap(["run", "script", "--story", ".", "--seed", "1"]).current_dir(&folder),
        );
        let visit = Visit(json_lines(&output));
        visit.lacks(&["fault"]);
        visit
    }

    fn all(&self, wanted: &str) -> impl Iterator<Item = &Value> {
        self.0
            .iter()
            .filter(move |event| label(event).as_deref() == Some(wanted))
    }

    #[track_caller]
    fn first(&self, wanted: &str) -> &Value {
        let Some(event) = self.all(wanted).next() else {
            panic!("no `{wanted}` in:\n{self}")
        };
        event
    }

    /// These happen in this order, with anything between them.
    #[track_caller]
    fn shows(&self, labels: &[&str]) -> &Visit {
        let mut rest = self.0.iter().filter_map(label);
        for wanted in labels {
            assert!(
                rest.any(|label| label == *wanted),
                "no `{wanted}` in its turn in:\n{self}"
            );
        }
        self
    }

    #[track_caller]
    fn lacks(&self, labels: &[&str]) -> &Visit {
        for unwanted in labels {
            assert!(
                self.all(unwanted).next().is_none(),
                "`{unwanted}` is in:\n{self}"
            );
        }
        self
    }

    /// The visitor's words were taken as this kind of advice to this character.
    #[track_caller]
    fn advises(&self, target: &str, kind: &str) -> &Visit {
        let acts = self.all("visitor").map(|event| &event["acts"][0]);
        let mut advice = acts.filter(|act| act["act"] == "advise");
        assert!(
            advice.any(|act| act["target"] == target && act["kind"] == kind),
            "no {kind} in:\n{self}"
        );
        self
    }

    fn scenes(&self) -> Vec<&str> {
        let scenes = self
            .0
            .iter()
            .filter(|event| event["event"] == "beat" && event["scene"] == true);
        scenes.filter_map(|event| event["name"].as_str()).collect()
    }
}

#[track_caller]
fn changed(story: &str, from: &str, to: &str) -> String {
    assert_eq!(
        story.matches(from).count(),
        1,
        "`{from}` must be in the story once"
    );
    story.replace(from, to)
}

/// The control for advice that is given while the diary is on its shelf.
#[test]
fn left_alone_the_suitor_reads_the_diary_and_is_caught() {
    Visit::of(DIARY, "")
        .shows(&[
            "ben.plots",
            "ben take diary done",
            "ana.catches",
            "ben.reads",
            "ending caught",
        ])
        .lacks(&["ben.misses", "ben.waits", "ben.asks", "puzzled.ben"]);
}

/// Also the control for advice that is given once the diary is hidden.
#[test]
fn a_stolen_diary_is_missed_at_the_shelf_and_asking_a_friend_instead_causes_jealousy() {
    let visit = Visit::of(DIARY, HIDE_THE_DIARY);
    visit
        .shows(&[
            "ben.plots",
            "ben go diary failed",
            "ben gave_up learn_taste",
            "ben.misses",
            "ben.asks",
        ])
        .shows(&[
            "ben.asks",
            "ana.bristles",
            "cy.tells",
            "ben take roses done",
            "ending jealous",
        ])
        .lacks(&["ben take diary done", "ben.withdraws"]);
    assert_eq!(
        visit.first("ben gave_up learn_taste")["because"],
        "could not find the diary"
    );
    // The diary went before he set out, and still he walks all the way to where it lay.
    let at = &visit.first("ben.misses")["at"];
    let metres = (at[0].as_f64().unwrap() - 1.35).hypot(at[1].as_f64().unwrap() - 2.36);
    assert!(metres < 1.0, "he is {metres} m from its place:\n{visit}");
}

#[test]
fn an_instruction_is_carried_out_and_settles_the_goal() {
    Visit::of(DIARY, "1 say Ben, talk to Cy\n")
        .advises("ben", "instruct")
        .shows(&["ben.obeys", "ben.asks", "cy.tells", "ben take roses done"])
        .lacks(&["ben.plots", "ben take diary done"]);
}

#[test]
fn information_settles_an_open_goal_even_when_it_is_false() {
    Visit::of(DIARY, "11 say Ben, Ana prefers chocolates\n")
        .advises("ben", "inform")
        .shows(&[
            "ben.plots",
            "ben.believes",
            "ben take chocolates done",
            "ending wrong_gift",
        ])
        .lacks(&["ben take diary done", "ben.asks"]);
}

#[test]
fn information_repairs_a_failed_action_only_if_it_is_true() {
    let told = |place| {
        Visit::of(
            DIARY,
            &format!("{HIDE_THE_DIARY}19 say Ben, the diary is {place}\n"),
        )
    };
    told("in the kitchen")
        .advises("ben", "inform")
        .shows(&[
            "ben go diary failed",
            "ben.turns",
            "ben take diary done",
            "ben.reads",
        ])
        .lacks(&["ben.asks"]);
    told("on the sofa")
        .shows(&[
            "ben go diary failed",
            "ben.turns",
            "ben go diary failed",
            "ben.asks",
        ])
        .lacks(&["ben take diary done"]);
}

#[test]
fn advice_on_manner_changes_which_way_is_chosen() {
    Visit::of(DIARY, "1 say Ben, don't be rude\n")
        .advises("ben", "manner")
        .shows(&["ben.softens", "ben.asks", "cy.tells"])
        .lacks(&["ben.plots", "ben take diary done"]);
}

#[test]
fn advice_to_avoid_being_seen_moves_the_talk_out_of_sight() {
    Visit::of(
        DIARY,
        &format!("{HIDE_THE_DIARY}6 say Ben, don't let Ana see you with Cy\n"),
    )
    .advises("ben", "avoid")
    .shows(&[
        "ben.takes_care",
        "ben.asks",
        "ben.withdraws",
        "ben.hints",
        "ana go hall done",
    ])
    .shows(&["cy.tells", "ending accepted"])
    .lacks(&["ana.bristles"]);
}

#[test]
fn a_warning_makes_him_wait_for_her_to_leave_and_keep_his_plan() {
    Visit::of(DIARY, "11 say Ben, Ana is coming\n")
        .advises("ben", "warn")
        .shows(&[
            "ben.listens",
            "ben.waits",
            "ana go hall done",
            "ben take diary done",
            "ending accepted",
        ])
        .lacks(&["ana.catches", "ben gave_up learn_taste"]);
}

#[test]
fn a_reaction_is_inhibited_only_in_the_one_who_is_advised() {
    let told = |name| {
        Visit::of(
            DIARY,
            &format!("{HIDE_THE_DIARY}6 say {name}, don't be jealous\n"),
        )
    };
    told("Ana")
        .advises("ana", "inhibit")
        .shows(&["ana.relents", "ben.asks", "cy.tells", "ending accepted"])
        .lacks(&["ana.bristles", "ben.withdraws"]);
    told("Cy")
        .advises("cy", "inhibit")
        .shows(&["ana.bristles", "ending jealous"]);
}

#[test]
fn nonsense_puzzles_its_hearer_and_changes_nothing() {
    Visit::of(DIARY, "1 say Ben, talk to the diary\n")
        .shows(&["puzzled.ben", "ben take diary done", "ending caught"])
        .lacks(&["ben.obeys", "ben.asks"]);
}

#[test]
fn a_disarmed_bomb_is_replaced_by_another_character() {
    let visit = Visit::of(BOMB, "20 take clock\n");
    visit.shows(&[
        "ben.plants",
        "plot_repaired",
        "ana.plants",
        "ben.fizzles",
        "ending dud",
    ]);
    let repair = visit.first("plot_repaired");
    assert_eq!(repair["because"], "go_off needs armed");
    assert_eq!(repair["plan"], json!(["plant_another", "go_off"]));

    // A deed that breaks no link needs no repair.
    Visit::of(BOMB, "20 take book\n")
        .shows(&["ben.plants", "visitor", "ben.fizzles", "ending dud"])
        .lacks(&["plot_repaired", "ana.plants"]);
}

#[test]
fn with_both_bombs_disarmed_no_plan_is_left_and_the_story_still_ends() {
    let visit = Visit::of(BOMB, "20 take clock\n25 put clock shelf\n40 take fruit\n");
    visit
        .shows(&["ana.plants", "plot_repaired", "ending quiet_day"])
        .lacks(&["ben.fizzles"]);
    assert_eq!(
        visit.all("plot_repaired").last().unwrap()["plan"],
        json!([])
    );
}

#[test]
fn the_witness_may_not_disarm_a_bomb_that_the_plot_needs() {
    Visit::of(BOMB, "")
        .shows(&["ben.plants", "cy.tells", "ben.fizzles"])
        .lacks(&["cy.disarms"]);
    Visit::of(&changed(BOMB, "needs armed", "needs planted"), "")
        .shows(&["cy.disarms"])
        .lacks(&["cy.tells"]);
}

#[test]
fn the_rival_is_called_away_when_the_plot_comes_to_need_his_victim() {
    let visit = Visit::of(RIVAL, "22 take letter\n");
    visit
        .shows(&[
            "cy take wine done",
            "cy.threatens",
            "plot_repaired",
            "cy gave_up get_even",
            "ana.calls",
        ])
        .shows(&[
            "ana.calls",
            "cy.leaves",
            "cy go kitchen done",
            "ben.tells",
            "ending told",
        ])
        .lacks(&["cy.strikes"]);
    assert_eq!(
        visit.first("cy gave_up get_even")["because"],
        "the plot needs not knocked_out"
    );

    Visit::of(RIVAL, "")
        .shows(&["cy.threatens", "cy.strikes", "ana.reads"])
        .lacks(&["ana.calls"]);
}

#[test]
fn the_rival_never_sets_out_if_his_victim_is_needed_already() {
    Visit::of(RIVAL, "1 take letter\n")
        .shows(&["plot_repaired", "cy.schemes", "ben.tells"])
        .lacks(&["cy take wine done", "cy.threatens", "ana.calls"]);
}

#[test]
fn a_phone_call_closes_the_shop_before_the_errand() {
    Visit::of(SHOP, "")
        .shows(&[
            "ben.sells",
            "ben fetch_parcel broke_off",
            "sound",
            "ben take phone done",
            "ben.closes",
        ])
        .shows(&["ben.answers", "ben.closes", "ben.fetches", "ending fetched"])
        .lacks(&["ben.sells_out"]);
}

#[test]
fn no_call_is_needed_if_the_selling_is_nearly_done_or_can_go_on() {
    Visit::of(&changed(SHOP, "pause 60s", "pause 12s"), "")
        .shows(&[
            "ben.sells_out",
            "ben fetch_parcel finished_first",
            "ben.fetches",
        ])
        .lacks(&["sound", "ben.closes"]);
    let errand = "BEN (crosses to kitchen): So this is the parcel.  #ben.fetches";
    Visit::of(
        &changed(SHOP, errand, "(BEN looks at door)\n    pause 70s"),
        "",
    )
    .shows(&["ben fetch_parcel merged", "ben.sells_out", "ending fetched"])
    .lacks(&["sound", "ben.closes"]);
}

fn storylines(story: &str) -> Value {
    let folder = folder_with(&[("a.story", story)]);
    let report = json_lines(&succeeds(
        nightcap(["check", ".", "--json"]).current_dir(&folder),
    ));
    report[0]["story"]["storylines"].clone()
}

#[test]
fn eight_scenes_have_exactly_four_storylines_and_a_director_can_reach_each() {
    let four = [
        ["s0", "s1", "s2", "s3", "s6", "s7"],
        ["s0", "s1", "s2", "s5", "s6", "s7"],
        ["s0", "s1", "s4", "s3", "s6", "s7"],
        ["s0", "s1", "s4", "s5", "s6", "s7"],
    ];
    assert_eq!(storylines(STORYLINES), json!(four));
    for ((rain, hunger), storyline) in [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().zip(four) {
        let visit = Visit::of(
            STORYLINES,
            &format!("0 direct rain {rain}\n1 direct hunger {hunger}\n"),
        );
        assert_eq!(visit.scenes(), storyline, "\n{visit}");
    }
    assert_eq!(
        storylines(&changed(STORYLINES, "s2 or s4 by weather", "s2 and s4"))
            .as_array()
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn a_scene_is_dispatched_to_two_actors_at_once_and_the_next_waits_for_both() {
    let ana = "ana take keys done";
    let ben = "ben go counter done";
    // Ana's task is written first and is the longer, so Ben's ends first only if they run side by side.
    Visit::of(STORYLINES, "").shows(&["beat s2", ben, ana, "beat s3"]);
    Visit::of(&changed(STORYLINES, "together", "in order"), "")
        .shows(&["beat s2", ana, ben, "beat s3"]);
}

/// With f(x) = 1 / (1 + e^-x), and both concepts starting at 0, each round works out from the last:
///
/// ```text
/// town = f(0.5 * 0.8 - 0.5 * energy - 0.2 * lab)      lab = f(1 * energy - 0.4 * town)
///
/// energy 0.2
/// 1  f(0.3 - 0)       = 0.57444     f(0.2 - 0)       = 0.54983
/// 2  f(0.3 - 0.10997) = 0.54737     f(0.2 - 0.22978) = 0.49256
/// 3  f(0.3 - 0.09851) = 0.55020     f(0.2 - 0.21895) = 0.49526
/// 4  f(0.3 - 0.09905) = 0.55007     f(0.2 - 0.22008) = 0.49498
/// 5  f(0.3 - 0.09900) = 0.55008     f(0.2 - 0.22003) = 0.49499
///
/// energy 0.9
/// 1  f(-0.05 - 0)       = 0.48750   f(0.9 - 0)       = 0.71095
/// 2  f(-0.05 - 0.14219) = 0.45210   f(0.9 - 0.19500) = 0.66930
/// 3  f(-0.05 - 0.13386) = 0.45416   f(0.9 - 0.18084) = 0.67242
/// 4  f(-0.05 - 0.13448) = 0.45401   f(0.9 - 0.18167) = 0.67224
/// 5  f(-0.05 - 0.13445) = 0.45402   f(0.9 - 0.18160) = 0.67225
/// ```
///
/// In both, the fifth round is the first in which nothing moves by 0.0001. Events give three decimals.
#[test]
fn a_fuzzy_map_settles_where_the_arithmetic_says() {
    for (energy, town, lab, chosen) in [(0.2, 0.550, 0.495, "town"), (0.9, 0.454, 0.672, "lab")] {
        let visit = Visit::of(MAP, &format!("0 direct energy {energy}\n"));
        let weighed = visit.first("weighed");
        assert_eq!(
            weighed["levels"],
            json!({ "nearness": 0.8, "vigour": energy, "town": town, "lab": lab })
        );
        assert_eq!(weighed["rounds"], 5);
        assert_eq!(weighed["chose"], chosen);
        assert_eq!(visit.scenes(), ["theory", chosen]);
    }
}

//! The bodies, measured from their posed skeletons, and the reading of the visitor's movements.

use nightcap_tests::{nightcap, succeeds};
use serde_json::Value;

fn measure(what: &str) -> Value {
    serde_json::from_str(&succeeds(&mut nightcap(["bench", what, "--json"]))).unwrap()
}

#[test]
fn feet_lips_eyes_and_hands_are_where_they_should_be() {
    let figures = measure("acting");
    let bounds = [
        ("foot_slide_cm", "most", 0.0..2.0),
        ("lips_on_p_b_m_mm", "p99", 0.0..3.0),
        ("lips_on_open_vowels_mm", "median", 5.0..30.0),
        ("gaze_error_degrees", "most", 0.0..3.0),
        ("reach_error_cm", "most", 0.0..2.0),
        ("joint_jump_cm", "p99", 0.0..1.0),
        ("joint_jump_cm", "most", 0.0..5.0),
        ("furniture_clearance_cm", "least", 15.0..100.0),
    ];
    for (name, figure, bound) in bounds {
        let spread = &figures[name];
        assert!(
            spread["samples"].as_u64() >= Some(10)
                && bound.contains(&spread[figure].as_f64().unwrap()),
            "{name}: {spread}"
        );
    }
}

#[test]
fn gestures_are_recognised_and_near_misses_are_not() {
    let figures = measure("gestures");
    assert!(
        figures["recognised_share"].as_f64() >= Some(0.95),
        "{figures}"
    );
    assert!(
        figures["near_misses_fired_share"].as_f64().unwrap() <= 0.01,
        "{figures}"
    );
}

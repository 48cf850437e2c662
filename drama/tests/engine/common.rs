//! A bare room, and the shortest way from story text to a visit.

use std::sync::Arc;

use nightcap_drama::set::Set;
use nightcap_drama::{CareScript, Compiled, Draft, Options, Source, Story, Timing, Visit};

pub fn compile(text: &str) -> Compiled {
    let set = serde_json::json!({
        "format": 1, "height": 2.7, "visitor": { "at": [0.0, 2.0], "facing": 180.0 },
        "room": [{ "name": "living_room", "area": [-3.0, -3.0, 3.0, 3.0] }],
        "piece": [
            { "name": "table", "model": "box", "at": [0.0, 0.0, 0.0], "size": [2.0, 0.8, 0.6] },
            { "name": "shelf", "model": "box", "at": [1.0, 0.0, -2.8], "size": [1.0, 1.0, 0.3] },
            { "name": "cup", "kind": "cup", "model": "box", "at": [0.5, 0.8, 0.1], "size": [0.1, 0.1, 0.1] },
            { "name": "book", "kind": "prop", "model": "box", "at": [-0.5, 0.8, 0.1], "size": [0.1, 0.1, 0.1] },
            { "name": "keys", "kind": "prop", "model": "box", "at": [-0.8, 0.8, 0.1], "size": [0.1, 0.1, 0.1] },
        ],
    });
    let mut draft = Draft::default();
    draft.add(&Source::new("test.story", text));
    draft.compile(serde_json::from_value::<Set>(set).unwrap())
}

pub fn story(text: &str) -> Arc<Story> {
    let compiled = compile(text);
    compiled
        .story
        .unwrap_or_else(|| panic!("{:#?}", compiled.problems))
        .into()
}

fn timings(story: &Story) -> Arc<[Timing]> {
    story.lines.iter().map(Timing::estimate).collect()
}

/// Each of the plain voice's lines is its own name.
fn care_script() -> Arc<CareScript> {
    let names = [
        "harm",
        "unwell",
        "upset",
        "danger",
        "ask",
        "ask_unwell",
        "ask_again",
        "go_on",
        "stop",
        "sympathy",
    ];
    let lines = names
        .map(|name| format!("    VOICE: {name}  #care.{name}\n"))
        .concat();
    let story = story(&format!(
        "language 1\nstory Care\ncharacter VOICE\nending lines\n  body\n{lines}"
    ));
    CareScript::new(&story, &timings(&story)).unwrap().into()
}

pub fn visit_with(story: &Arc<Story>, options: &Options) -> Visit {
    Visit::new(story.clone(), timings(story), care_script(), options).unwrap()
}

pub fn visit(story: &Arc<Story>, seed: u64) -> Visit {
    visit_with(
        story,
        &Options {
            seed,
            ..Options::default()
        },
    )
}

//! The words in which each question is put.

use std::sync::Arc;

use nightcap_drama::Role;
use nightcap_playable::story::PlayableStory;

use crate::session::preferences::Medium;

#[derive(Default)]
pub struct Wording {
    pub title: String,
    pub text: String,
}

impl Wording {
    fn new(title: impl Into<String>, text: impl Into<String>) -> Wording {
        Wording {
            title: title.into(),
            text: text.into(),
        }
    }
}

fn how_to_press(medium: Medium) -> &'static str {
    match medium {
        Medium::Headset => "touch a button",
        Medium::Window | Medium::Terminal => "press a number",
    }
}

pub fn story(stories: &[Arc<PlayableStory>], medium: Medium) -> Wording {
    let mut text = String::new();
    for playable in stories {
        text += &format!("{}: {}\n \n", playable.story.title, playable.story.pitch);
    }
    text += &format!("Say its name, or {}.", how_to_press(medium));
    Wording::new("Choose a story", text)
}

pub fn role(medium: Medium) -> Wording {
    let press = how_to_press(medium);
    let text = format!(
        "A guest is in the room with them. A spectator is unseen. \
        The director looks down from above.\nSay which, or {press}."
    );
    Wording::new("Who will you be?", text)
}

pub fn name(medium: Medium) -> Wording {
    let text = format!("Say it aloud, or {}.", how_to_press(medium));
    Wording::new("What is your first name?", text)
}

/// `name` is empty if none was given.
pub fn pronouns(name: &str, medium: Medium) -> Wording {
    let press = how_to_press(medium);
    let text = format!("Should they call you she, he or they? Say which, or {press}.");
    if name.is_empty() {
        Wording::new("One more thing", text)
    } else {
        Wording::new(format!("Hello, {name}"), text)
    }
}

pub fn voice() -> Wording {
    Wording::new("Say hello", "This checks that you can be heard.")
}

pub fn ready(role: Role, medium: Medium) -> Wording {
    let title = match role {
        Role::Guest => "Knock when you are ready",
        Role::Spectator => "Nobody can see you",
        Role::Director => "You are the director",
    };
    let advice = match role {
        Role::Guest => "Talk to them as you would to friends.",
        Role::Spectator => "Say someone's name, and give them advice. Move things, if you dare.",
        Role::Director => "Say what you want more of, or less of.",
    };
    let controls = match medium {
        Medium::Headset => {
            "Point at the floor to go there. Look at your palm for things to say.\n\
            To leave at any time, take off the headset."
        }
        Medium::Window | Medium::Terminal => {
            "The mouse looks and the arrows walk. Tab shows things to say.\n\
            To leave at any time, press Esc and then Q."
        }
    };
    let text = format!("{advice} They understand English.\n{controls}");
    Wording::new(title, text)
}

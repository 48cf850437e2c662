//! The answers that each question offers as buttons.

use std::sync::Arc;

use nightcap_drama::{Pronouns, Role};
use nightcap_playable::names::initials as has_initials;
use nightcap_playable::story::PlayableStory;

use super::question::{Answer, Button, Question};

const NAMES_A_PAGE: usize = 8;
/// Spans of the alphabet, each from one initial to another.
const INITIALS: [[char; 2]; 7] = [
    ['A', 'B'],
    ['C', 'E'],
    ['F', 'I'],
    ['J', 'K'],
    ['L', 'M'],
    ['N', 'R'],
    ['S', 'Z'],
];

pub fn stories(stories: &[Arc<PlayableStory>]) -> Vec<Button> {
    let mut buttons = Vec::new();
    for (index, playable) in stories.iter().enumerate() {
        buttons.push(Button::new(&playable.story.title, Answer::Story(index)));
    }
    buttons
}

pub fn roles(roles: &[Role]) -> Vec<Button> {
    let button = |role: &Role| Button::new(format!("The {}", role.word()), Answer::Role(*role));
    roles.iter().map(button).collect()
}

/// One for each span of the alphabet in which there is a name.
pub fn spans_of_names(names: &[String]) -> Vec<Button> {
    let mut buttons = Vec::new();
    for initials @ [from, to] in INITIALS {
        if names.iter().any(|name| has_initials(name, initials)) {
            let label = format!("Names {from} to {to}");
            let first_page = Question::NameFromPage { initials, page: 0 };
            buttons.push(Button::new(label, Answer::GoTo(first_page)));
        }
    }
    buttons.push(skip());
    buttons
}

pub fn page_of_names(names: &[String], initials: [char; 2], page: usize) -> Vec<Button> {
    let in_span = names.iter().filter(|name| has_initials(name, initials));
    let mut remaining = in_span.skip(page * NAMES_A_PAGE);
    let mut buttons = Vec::new();
    for name in remaining.by_ref().take(NAMES_A_PAGE) {
        buttons.push(Button::new(name, Answer::Name(name.clone())));
    }
    if remaining.next().is_some() {
        let page = page + 1;
        let next_page = Question::NameFromPage { initials, page };
        buttons.push(Button::new("More", Answer::GoTo(next_page)));
    }
    buttons.push(Button::new("Back", Answer::GoTo(Question::Name)));
    buttons
}

pub fn pronouns() -> Vec<Button> {
    vec![
        Button::new("She", Answer::Pronouns(Pronouns::She)),
        Button::new("He", Answer::Pronouns(Pronouns::He)),
        Button::new("They", Answer::Pronouns(Pronouns::They)),
        Button::new("Change my name", Answer::GoTo(Question::Name)),
    ]
}

pub fn skip() -> Button {
    Button::new("Skip", Answer::Skip)
}

pub fn begin() -> Button {
    Button::new("Begin", Answer::Skip)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(buttons: Vec<Button>) -> Vec<String> {
        buttons.into_iter().map(|button| button.label).collect()
    }

    #[test]
    fn only_spans_that_hold_a_name_are_offered() {
        let names = ["Ada", "Émile"].map(String::from);
        let offered = labels(spans_of_names(&names));
        assert_eq!(offered, ["Names A to B", "Names C to E", "Skip"]);
    }

    #[test]
    fn names_that_do_not_fit_go_on_another_page() {
        let names: Vec<String> = (0..=NAMES_A_PAGE).map(|n| format!("Ann{n}")).collect();
        let page = |page| labels(page_of_names(&names, INITIALS[0], page));
        assert_eq!(page(0)[NAMES_A_PAGE..], ["More", "Back"]);
        assert_eq!(page(1), ["Ann8", "Back"]);
    }
}

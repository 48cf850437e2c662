//! Finds the button that a visitor means by their words.
//!
//! The hallway's answers are few and are on show, so counting shared words is enough.

use super::question::{Answer, Button};

/// They would match every label alike.
const IGNORED: [&str; 4] = ["the", "a", "my", "to"];
/// The words for each button's place in the menu.
const PLACES: [&str; 5] = [
    "one first 1",
    "two second 2",
    "three third 3",
    "four fourth 4",
    "five fifth 5",
];
/// A word of a label outweighs a place, as in "the spectator one".
const LABEL_WEIGHT: usize = 2;
const READY: &str = "ready begin start go yes okay ok knock hello";

/// The words of an answer, in small letters.
pub struct Words(Vec<String>);

impl Words {
    pub fn of(text: &str) -> Words {
        let lower = text.to_lowercase();
        let all = lower.split(|letter: char| !letter.is_alphanumeric());
        let meaningful = all.filter(|word| !word.is_empty() && !IGNORED.contains(word));
        Words(meaningful.map(String::from).collect())
    }

    pub fn ask_to_skip(&self) -> bool {
        self.count_shared("skip") > 0
    }

    pub fn say_ready(&self) -> bool {
        self.count_shared(READY) > 0
    }

    /// The answer of the button that fits best, if any fits at all.
    pub fn choose(&self, buttons: Vec<Button>) -> Option<Answer> {
        let scored = buttons.into_iter().zip(PLACES).map(|(button, place)| {
            let score = self.count_shared(&button.label) * LABEL_WEIGHT + self.count_shared(place);
            (score, button.answer)
        });
        let (score, answer) = scored.max_by_key(|(score, _)| *score)?;
        (score > 0).then_some(answer)
    }

    fn count_shared(&self, phrase: &str) -> usize {
        let was_said = |word: &&str| self.0.iter().any(|said| said.eq_ignore_ascii_case(word));
        phrase.split(' ').filter(was_said).count()
    }
}

#[cfg(test)]
mod tests {
    use nightcap_drama::Role;

    use super::*;
    use crate::session::hallway::buttons;

    #[test]
    fn a_button_is_chosen_by_its_label_or_else_by_its_place() {
        let roles = [Role::Guest, Role::Spectator, Role::Director];
        let chosen = |text| Words::of(text).choose(buttons::roles(&roles));
        assert_eq!(chosen("The third, please"), Some(Answer::Role(roles[2])));
        assert_eq!(chosen("the SPECTATOR one"), Some(Answer::Role(roles[1])));
        assert_eq!(chosen("the what?"), None);
    }
}

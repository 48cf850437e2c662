//! The visitor's name, and the lines that have it in them.

use std::sync::Arc;

use nightcap_drama::{ActName, Line, LineId, Story, Utterance};
use nightcap_speech::is_sayable;

const MOST_LETTERS: usize = 20;
/// How alike a heard name and a listed one must be, from 0 to 1.
const LEAST_LIKENESS: f64 = 0.79;
/// Words that come before a name, and are none.
const PREAMBLE: &str = "hi hello hey um uh er oh well yes okay so my first name name's is it's its \
    i'm im i am call me you can this the";

/// The names that a visitor may give.
#[derive(Clone)]
pub struct Names {
    /// The names on offer. A heard name is corrected to the nearest, unless any is taken.
    pub list: Arc<[String]>,
    /// Whether a name that is not on the list is taken too.
    pub takes_any: bool,
}

impl Names {
    /// The name in a visitor's answer. "No thanks" and "why do you ask?" hold none, though a listed
    /// one may come with such words.
    pub fn offered_in(&self, answer: &Utterance) -> Option<String> {
        let says_more = answer.acts.iter().any(|act| act.name != ActName::Greet);
        self.given_in(&answer.text)
            .filter(|name| !says_more || self.list.contains(name))
    }

    /// The name in words such as "hi, I'm Sam".
    fn given_in(&self, text: &str) -> Option<String> {
        let mut words = text.split([' ', ',', '.', '!', '?']);
        let word = words.find(|word| !word.is_empty() && !is_preamble(word))?;
        let name = speakable(word)?;
        if self.takes_any {
            Some(name)
        } else {
            self.nearest(&name).cloned()
        }
    }

    /// The listed name that is most like this one, by edit distance. Accents count only between
    /// names that are otherwise alike.
    fn nearest(&self, name: &str) -> Option<&String> {
        let plain = plain_spelling(name);
        let lower = name.to_lowercase();
        let mut nearest = None;
        let mut best_score = (LEAST_LIKENESS, false);
        for listed in self.list.iter() {
            let likeness = strsim::normalized_levenshtein(&plain_spelling(listed), &plain);
            let has_same_accents = listed.to_lowercase() == lower;
            let score = (likeness, has_same_accents);
            if likeness > LEAST_LIKENESS && score >= best_score {
                nearest = Some(listed);
                best_score = score;
            }
        }
        nearest
    }
}

fn is_preamble(word: &str) -> bool {
    let word = word.replace('’', "'");
    PREAMBLE
        .split(' ')
        .any(|known| word.eq_ignore_ascii_case(known))
}

/// What a name is sorted and matched by: its small Latin letters, without accents or marks.
pub fn plain_spelling(name: &str) -> String {
    let latin = deunicode::deunicode(name).to_ascii_lowercase();
    latin.chars().filter(char::is_ascii_lowercase).collect()
}

/// Whether a name falls in this span of the alphabet, by its plain spelling. One that has none
/// goes with Z.
pub fn initials(name: &str, [from, to]: [char; 2]) -> bool {
    let first = plain_spelling(name).chars().next().unwrap_or('z');
    (from..=to).contains(&first.to_ascii_uppercase())
}

/// The first word of a name, with a capital, if it is made of what names are made of.
pub fn speakable(name: &str) -> Option<String> {
    let word = name.split_whitespace().next()?;
    let word = word.trim_matches(|sign: char| !sign.is_alphabetic());
    let belongs_in_a_name = |sign: char| sign.is_alphabetic() || "'-".contains(sign);
    if word.chars().count() > MOST_LETTERS || !word.chars().all(belongs_in_a_name) {
        return None;
    }
    let mut letters = word.chars();
    let first = letters.next()?;
    Some(first.to_uppercase().chain(letters).collect())
}

/// The story's named lines as they are said to this visitor. There are none without a name that
/// can be said.
pub fn named_lines(story: &Story, name: &str) -> Vec<(LineId, Line)> {
    let mut named = Vec::new();
    for (index, line) in story.lines.iter().enumerate() {
        if line.is_named() && is_sayable(name) {
            named.push((index.into(), line.said_to(name)));
        }
    }
    named
}

#[cfg(test)]
mod tests {
    use nightcap_drama::Act;
    use nightcap_library::StoryFiles;

    use super::*;
    use crate::compiling::compile;

    #[test]
    fn a_name_that_cannot_be_said_leaves_the_lines_plain() {
        let story = compile(&StoryFiles::open("evening").unwrap()).unwrap();
        assert!(!named_lines(&story, "Zoë").is_empty());
        assert!(named_lines(&story, "由紀").is_empty());
    }

    #[test]
    fn a_refusal_is_no_name() {
        let names = Names {
            list: ["Sam".to_owned()].into(),
            takes_any: true,
        };
        let offered = |text, act| {
            let act = Act::new(ActName::from_word(act));
            names.offered_in(&Utterance::of(text, vec![act]))
        };
        assert_eq!(offered("No thanks", "disagree"), None);
        assert_eq!(offered("Hi, I'm Tiva", "greet").as_deref(), Some("Tiva"));
        assert_eq!(offered("Sam, thank you", "thank").as_deref(), Some("Sam"));
    }

    #[test]
    fn accents_do_not_hide_a_name() {
        let list = ["Émile", "Zoë", "Søren", "Renée", "Renee"].map(String::from);
        let names = Names {
            list: list.into(),
            takes_any: false,
        };
        let heard =
            ["emile", "ZOE", "Soren", "renée", "renee"].map(|heard| names.given_in(heard).unwrap());
        assert_eq!(heard, *names.list);
        assert!(initials("Émile", ['C', 'E']));
        assert!(!initials("Émile", ['S', 'Z']));
    }

    #[test]
    fn a_venue_takes_only_names_that_are_on_its_list() {
        let mut names = Names {
            list: ["Sarah".to_owned(), "Sam".to_owned()].into(),
            takes_any: false,
        };
        assert_eq!(
            names.given_in("Hi, my name is Sara.").as_deref(),
            Some("Sarah")
        );
        assert_eq!(names.given_in("I'm Stinky"), None);
        names.takes_any = true;
        assert_eq!(names.given_in("I'm zoë").as_deref(), Some("Zoë"));
        assert_eq!(names.given_in("<script>alert(1)"), None);
    }
}

//! Rewrites a line as it is said: with words for its figures, signs and numerals, and its stammers marked.

use super::dictionaries::Dictionaries;
use super::place::{Place, bare, is_among};
use super::{figures, numerals, shorthand};

/// In capitals these are shouted, although some are acronyms too.
const SMALL_WORDS: &str =
    "am an as at be by do go he hi if in is it me my no of oh on or so to up us we who";
/// In capitals, any other unknown word that is shorter than this is spelt out.
const LEAST_NAME_LETTERS: usize = 5;
const MOST_STAMMERED_LETTERS: usize = 3;
/// "Re-read" is no stammer.
const PREFIXES: &str = "bi co de ex pre pro re un";

/// A stretch of one written word.
pub(super) struct Part {
    /// The index of the written word.
    pub word: usize,
    pub text: String,
    pub manner: Manner,
}

/// How a part's sounds are found.
#[derive(PartialEq)]
pub(super) enum Manner {
    /// From its text.
    Plain,
    /// From its text, with a stress.
    Shouted,
    /// They are these.
    Fixed(String),
    /// They are the start of the next part's. It has no text, and was written with this many letters.
    Stammer(usize),
}

/// Reads lines with one story's pronunciations.
pub(super) struct Wording<'a> {
    pub dictionaries: &'a Dictionaries,
    /// Lower-case words, with their sounds.
    pub given: &'a [&'a (String, String)],
}

impl Wording<'_> {
    /// The sounds that the story gives this word.
    pub fn given(&self, word: &str) -> Option<String> {
        let word = word.to_lowercase();
        self.given
            .iter()
            .find(|(own, _)| *own == word)
            .map(|(_, sounds)| sounds.clone())
    }

    pub fn parts(&self, words: &[&str]) -> Vec<Part> {
        let mut parts = Vec::new();
        for index in 0..words.len() {
            let mut place = Place {
                words,
                index,
                offset: 0,
            };
            while !place.rest().is_empty() {
                let (length, text, manner) = self.read(&place);
                parts.push(Part {
                    word: index,
                    text,
                    manner,
                });
                place.offset += length;
            }
        }
        parts
    }

    /// The part that starts at this place, after its length in bytes.
    fn read(&self, place: &Place) -> (usize, String, Manner) {
        let rest = place.rest();
        if let Some((written, sounds)) = self.given_for_figure(place) {
            return (written.len(), "figure".into(), Manner::Fixed(sounds));
        }
        let is_lone_letter = rest.chars().take(2).filter(|c| c.is_alphabetic()).count() < 2;
        let sign = || shorthand::read_sign(place).filter(|_| is_lone_letter);
        if let Some((length, words)) = figures::read(place).or_else(sign) {
            return (length, words, Manner::Plain);
        }
        let letters = leading_letters(rest);
        if !letters.is_empty() {
            return self.read_letters(letters, place);
        }
        if rest.starts_with("...") {
            return (3, "…".into(), Manner::Plain);
        }
        let mark = rest.chars().next().unwrap_or_default();
        let text = match mark {
            '–' => '—',
            '’' | 'ʼ' => '\'',
            '.' | ',' | ';' | ':' | '!' | '?' | '"' | '\'' | '(' | ')' | '-' | '—' | '…' => {
                mark
            }
            _ => ' ',
        };
        (mark.len_utf8(), text.into(), Manner::Plain)
    }

    /// A `pronounce` line may be for something other than plain letters, such as `7:30`, `C++` or `St.`.
    fn given_for_figure<'p>(&self, place: &Place<'p>) -> Option<(&'p str, String)> {
        let word = Some(bare(place.rest()))
            .filter(|word| place.starts_word() && place.rest().starts_with(word))?;
        let forms = [
            place
                .rest()
                .get(..word.len() + 1)
                .filter(|form| form.ends_with('.')),
            Some(word),
        ];
        let mut forms = forms
            .into_iter()
            .flatten()
            .filter(|form| !form.chars().all(|c| c.is_alphabetic() || c == '\''));
        forms.find_map(|form| Some((form, self.given(form)?)))
    }

    fn read_letters(&self, letters: &str, place: &Place) -> (usize, String, Manner) {
        let plain = |length: usize, text: &str| (length, text.to_owned(), Manner::Plain);
        let after = &place.rest()[letters.len()..];
        if !place.starts_word() && place.read().ends_with('\'') {
            let is_shouted = !letters.contains(char::is_lowercase);
            return plain(
                letters.len(),
                &if is_shouted {
                    letters.to_lowercase()
                } else {
                    letters.into()
                },
            );
        }
        if self.given(letters).is_some() {
            return plain(letters.len(), letters);
        }
        if let Some(length) = self.stammer(letters, place) {
            return (length, String::new(), Manner::Stammer(letters.len()));
        }
        if let Some(word) = shorthand::read_abbreviation(letters, place) {
            let is_last = place.index + 1 == place.words.len();
            let drops_full_stop = after.starts_with('.') && !after.starts_with("..") && !is_last;
            return plain(letters.len() + usize::from(drops_full_stop), word);
        }
        let unit = bare(place.rest());
        if let Some(words) = figures::read_after_figure(unit, place) {
            return plain(unit.len(), &words);
        }
        if let Some(words) = numerals::read(letters, place) {
            return plain(letters.len(), &words);
        }
        if place.read().ends_with('°') && is_among(letters, "C F") {
            return plain(
                1,
                if letters == "C" {
                    "Celsius"
                } else {
                    "Fahrenheit"
                },
            );
        }
        if self.is_spelt_out(letters, place) {
            return (
                letters.len(),
                letters.to_uppercase(),
                Manner::Fixed(self.dictionaries.spelt(letters)),
            );
        }
        if self.is_shouted(letters, place) {
            return (
                letters.len(),
                self.out_of_capitals(letters),
                Manner::Shouted,
            );
        }
        plain(letters.len(), letters)
    }

    /// The length of the broken start of a word, such as the "th-" of "th-think", with its dash.
    fn stammer(&self, letters: &str, place: &Place) -> Option<usize> {
        let after = &place.rest()[letters.len()..];
        let dash = ["-", "—", "–", "..."]
            .into_iter()
            .find(|dash| after.starts_with(dash))?;
        let length = letters.len() + dash.len();
        let following = if after == dash {
            place.after(length)
        } else {
            &place.rest()[length..]
        };
        let start = letters.to_lowercase();
        let pieces = following
            .split(|c: char| !c.is_alphabetic())
            .filter(|piece| !piece.is_empty());
        let whole = pieces
            .map(str::to_lowercase)
            .find(|piece| *piece != start)?;
        let is_word = start.contains(['a', 'e', 'i', 'o', 'u', 'y'])
            && (dash != "-" || is_among(&start, PREFIXES));
        let is_compound = self.dictionaries.lists(bare(place.rest()))
            || is_among(bare(place.rest()), "D-Day T-test");
        let is_stammer = letters.len() <= MOST_STAMMERED_LETTERS
            && whole.starts_with(&start)
            && !is_word
            && !is_compound;
        is_stammer.then_some(length)
    }

    /// Whether these are letters to be named, as in "A4", "5 pm" and "RSPCA".
    fn is_spelt_out(&self, letters: &str, place: &Place) -> bool {
        let after = &place.rest()[letters.len()..];
        let is_code = |c: char| c.is_ascii_digit() || "&+#$".contains(c);
        let touches_code = place.read().ends_with(is_code) || after.starts_with(is_code);
        let follows_figure = place.back(1).ends_with(|c: char| c.is_ascii_digit());
        if !letters.is_ascii() || after.starts_with('\'') {
            false
        } else if letters == "www"
            || (figures::is_half_of_day(letters) && (touches_code || follows_figure))
        {
            true
        } else if touches_code && letters.len() <= 2 {
            letters.len() == 1 || is_capitals(letters)
        } else {
            is_capitals(letters) && !self.dictionaries.lists(letters) && !self.is_word(letters)
        }
    }

    /// Whether these are an ordinary word in capitals.
    fn is_shouted(&self, letters: &str, place: &Place) -> bool {
        let is_negative = place.rest()[letters.len()..].starts_with("'T");
        let is_small_word = is_among(letters, SMALL_WORDS) && !is_among(place.back(1), "the");
        is_capitals(letters)
            && (is_negative
                || is_small_word
                || (!self.dictionaries.lists(letters) && self.is_word(letters)))
    }

    /// Whether a run of capitals is a word or a name, rather than initials.
    fn is_word(&self, capitals: &str) -> bool {
        let lower = deunicode::deunicode(capitals).to_lowercase();
        let vowels = lower.matches(['a', 'e', 'i', 'o', 'u', 'y']).count();
        let is_known = self
            .dictionaries
            .in_lexicon(&lower)
            .or_else(|| self.dictionaries.in_cmu(&lower))
            .is_some();
        (is_known && vowels > 0) || (lower.len() >= LEAST_NAME_LETTERS && vowels * 4 >= lower.len())
    }

    fn out_of_capitals(&self, capitals: &str) -> String {
        let lower = capitals.to_lowercase();
        if self.dictionaries.in_lexicon(&lower).is_some() {
            return lower;
        }
        capitals
            .chars()
            .take(1)
            .chain(lower.chars().skip(1))
            .collect()
    }
}

/// The parts as one sentence. Those whose sounds do not come from their text stand apart from their neighbours.
pub(super) fn sentence(parts: &[Part]) -> String {
    let mut text = String::new();
    for (index, part) in parts.iter().enumerate() {
        let previous = index.checked_sub(1).map(|index| &parts[index]);
        let is_fixed =
            |part: &Part| part.word == parts[index].word && matches!(part.manner, Manner::Fixed(_));
        let touches_fixed = previous
            .into_iter()
            .chain(parts.get(index + 1))
            .any(is_fixed);
        let starts_word = previous.is_some_and(|previous| previous.word != part.word);
        if starts_word
            || (text.ends_with(char::is_alphabetic) && part.text.starts_with(char::is_alphabetic))
        {
            text.push(' ');
        }
        text += if part.text == "-" && touches_fixed {
            " "
        } else {
            &part.text
        };
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn leading_letters(text: &str) -> &str {
    &text[..text
        .find(|c: char| !c.is_alphabetic() || c == 'ʼ')
        .unwrap_or(text.len())]
}

/// Whether there are several letters, and all are capitals.
pub(super) fn is_capitals(letters: &str) -> bool {
    letters.chars().count() > 1 && letters.chars().all(char::is_uppercase)
}

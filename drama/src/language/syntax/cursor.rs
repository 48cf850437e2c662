//! Reads the words, numbers and signs of one line.

use std::ops::RangeInclusive;

use crate::diagnostic::{Diagnostic, Location, did_you_mean};
use crate::units::Time;

const MOST_NUMBER: f32 = 1e6;
const MOST_SECONDS: f32 = 3600.0;
const MOST_NESTING: usize = 24;
/// A message quotes no more than this of what it found.
const MOST_QUOTED_CHARS: usize = 30;

/// What was read, or the first thing wrong with it.
pub(crate) type Parsed<T> = Result<T, Diagnostic>;

/// A place in a line. Spaces are skipped. To look ahead, read from a clone.
#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    text: &'a str,
    offset: usize,
    at: &'a Location,
    nesting: usize,
}

/// A word in lower case, and where it stands.
#[derive(Clone)]
pub(crate) struct Name {
    pub text: String,
    pub at: Location,
}

impl Name {
    /// The error for a name that is not among the known ones of its kind, with the nearest of those.
    pub fn unknown<'k>(&self, kind: &str, known: impl IntoIterator<Item = &'k str>) -> Diagnostic {
        let message = format!("unknown {kind} `{}`", self.text);
        let suggestion = did_you_mean(&self.text, known);
        let help = suggestion.unwrap_or_else(|| format!("declare this {kind} first"));
        self.at.error(message, help)
    }
}

/// The only item of a list, or else all of them joined.
pub(crate) fn one_or<T>(mut items: Vec<T>, join: fn(Vec<T>) -> T) -> T {
    if items.len() == 1 {
        items.remove(0)
    } else {
        join(items)
    }
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, at: &'a Location) -> Cursor<'a> {
        Cursor {
            text,
            offset: 0,
            at,
            nesting: 0,
        }
    }

    /// What has not been read yet.
    pub fn rest(&self) -> &'a str {
        self.text[self.offset..].trim_start()
    }

    fn rest_offset(&self) -> usize {
        self.text.len() - self.rest().len()
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let taken = &self.rest()[..bytes];
        self.offset = self.rest_offset() + bytes;
        taken
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let end = rest.find(|c| !wanted(c)).unwrap_or(rest.len());
        self.advance(end)
    }

    pub fn take_rest(&mut self) -> &'a str {
        self.advance(self.rest().len())
    }

    pub fn is_done(&self) -> bool {
        self.rest().is_empty()
    }

    /// Where the next word or sign stands.
    pub fn here(&self) -> Location {
        let chars_before = self.text[..self.rest_offset()].chars().count();
        let width = self.rest().chars().take_while(|c| is_word_char(*c)).count();
        Location {
            column: self.at.column + chars_before,
            width,
            ..self.at.clone()
        }
    }

    /// The error for finding something else here.
    pub fn expected(&self, what: &str, help: impl Into<String>) -> Diagnostic {
        let next_word = self.rest().chars().take_while(|c| *c != ' ');
        let found: String = next_word.take(MOST_QUOTED_CHARS).collect();
        let message = if found.is_empty() {
            format!("expected {what}, but the line ends")
        } else {
            format!("expected {what}, but found `{found}`")
        };
        self.here().error(message, help)
    }

    /// Takes the next word, in lower case.
    pub fn word(&mut self) -> Option<String> {
        let word = self.take_while(is_word_char);
        (!word.is_empty()).then(|| word.to_lowercase())
    }

    /// The next word, which is not taken.
    pub fn peek(&self) -> Option<String> {
        self.clone().word()
    }

    /// Takes a word that must be there. `what` describes it for the error.
    pub fn name(&mut self, what: &str) -> Parsed<Name> {
        let at = self.here();
        match self.word() {
            Some(text) => Ok(Name { text, at }),
            None => Err(self.expected(what, "a name is made of letters, digits and `_`")),
        }
    }

    /// Takes these words or signs if they all come next.
    pub fn eat(&mut self, phrase: &str) -> bool {
        let mut ahead = self.clone();
        let found = phrase.split(' ').all(|part| ahead.take_part(part));
        if found {
            *self = ahead;
        }
        found
    }

    /// May move on even when the part is not there.
    fn take_part(&mut self, part: &str) -> bool {
        if part.starts_with(is_word_char) {
            return self.take_while(is_word_char).eq_ignore_ascii_case(part);
        }
        self.rest().starts_with(part) && !self.advance(part.len()).is_empty()
    }

    /// Takes the first of these phrases that comes next.
    pub fn eat_any(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.eat(phrase))
    }

    /// Takes the first phrase of the table that comes next, and gives what it stands for.
    pub fn eat_listed<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        let (_, meaning) = table.iter().find(|(phrase, _)| self.eat(phrase))?;
        Some(*meaning)
    }

    /// Reads what follows the phrase, if the phrase comes next.
    pub fn after<T>(
        &mut self,
        phrase: &str,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        if self.eat(phrase) {
            read(self).map(Some)
        } else {
            Ok(None)
        }
    }

    /// Takes a phrase that must come next. The error shows the example.
    pub fn expect(&mut self, phrase: &str, example: &str) -> Parsed<()> {
        if self.eat(phrase) {
            return Ok(());
        }
        Err(self.expected(&format!("`{phrase}`"), format!("write it like `{example}`")))
    }

    /// Refuses anything more on the line.
    pub fn end(&self) -> Parsed<()> {
        if self.is_done() {
            return Ok(());
        }
        let help = "remove this, or give it a line of its own";
        Err(self.expected("the end of the line", help))
    }

    pub fn starts_number(&self) -> bool {
        let unsigned = self.rest().trim_start_matches(['+', '-']).trim_start();
        leading_digits(unsigned) > 0
    }

    pub fn starts_quoted(&self) -> bool {
        self.rest().starts_with('"')
    }

    /// `3`, `+3` or `-0.5`.
    pub fn number(&mut self) -> Parsed<f32> {
        let start = self.clone();
        let sign = if self.eat("-") { -1.0 } else { 1.0 };
        self.eat("+");
        let rest = self.rest();
        let whole = leading_digits(rest);
        let fraction = rest[whole..].strip_prefix('.').map_or(0, leading_digits);
        let point = usize::from(fraction > 0);
        match self.advance(whole + point + fraction).parse::<f32>() {
            Ok(number) if number <= MOST_NUMBER => Ok(sign * number),
            _ => Err(start.expected("a number", "write it like `3` or `0.5`, up to a million")),
        }
    }

    pub fn number_in(&mut self, range: RangeInclusive<f32>) -> Parsed<f32> {
        let at = self.here();
        let number = self.number()?;
        if range.contains(&number) {
            return Ok(number);
        }
        let help = format!("use {} to {}", range.start(), range.end());
        Err(at.error(format!("{number} is out of range"), help))
    }

    /// `40%`, as a share from 0 to 1.
    pub fn share(&mut self) -> Parsed<f32> {
        let percent = self.number_in(0.0..=100.0)?;
        self.expect("%", "40%")?;
        Ok(percent / 100.0)
    }

    /// `2.5s`.
    pub fn duration(&mut self) -> Parsed<Time> {
        let seconds = self.number_in(0.0..=MOST_SECONDS)?;
        self.expect("s", "2.5s")?;
        Ok(Time::from_seconds(seconds))
    }

    /// `2s` or `2s..4s`, as the shortest and the longest time.
    pub fn duration_range(&mut self) -> Parsed<(Time, Time)> {
        let least = self.duration()?;
        let at = self.here();
        let most = self.after("..", Cursor::duration)?.unwrap_or(least);
        if most < least {
            return Err(at.error("this range runs backward", "put the shorter time first"));
        }
        Ok((least, most))
    }

    pub fn quoted(&mut self) -> Parsed<&'a str> {
        self.expect("\"", "\"some words\"")?;
        let text = self.take_while(|c| c != '"');
        self.expect("\"", "\"some words\"")?;
        Ok(text)
    }

    /// Reads one item or more, with commas between them.
    pub fn list<T>(&mut self, item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.joined_by(",", item)
    }

    /// Reads one item or more, with this word or sign between them.
    pub fn joined_by<T>(
        &mut self,
        separator: &str,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(separator) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Reads something that may hold its own kind, and refuses to go deep enough to fill the stack.
    pub fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.nesting >= MOST_NESTING {
            let message = format!("this is nested more than {MOST_NESTING} deep");
            return Err(self.here().error(message, "simplify it"));
        }
        self.nesting += 1;
        let parsed = inner(self);
        self.nesting -= 1;
        parsed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_is_taken_whole_or_not_at_all() {
        let at = Location::of_file("test");
        let mut cursor = Cursor::new("Sits  on sofa", &at);
        assert!(!cursor.eat("sits in"));
        assert!(!cursor.eat("sit"));
        assert!(cursor.eat("sits on"));
        assert_eq!(cursor.rest(), "sofa");
    }

    #[test]
    fn the_dots_of_a_range_are_no_decimal_point() {
        let at = Location::of_file("test");
        let range = Cursor::new("1.5s..4s", &at).duration_range().unwrap();
        assert_eq!(range, (Time::millis(1500), Time::millis(4000)));
        let backward = Cursor::new("4s..1s", &at).duration_range().unwrap_err();
        assert_eq!(backward.message, "this range runs backward");
    }
}

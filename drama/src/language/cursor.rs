//! Reads the words, numbers and signs of one line.

use super::Parsed;
use crate::diagnostic::{Diagnostic, Location, did_you_mean};
use crate::units::Time;

const MOST_NUMBER: f32 = 1e6;
const MOST_NESTING: usize = 24;

#[derive(Clone)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    offset: usize,
    at: &'a Location,
    nesting: usize,
}

/// A word, and where it stands.
#[derive(Clone)]
pub(super) struct Name {
    pub text: String,
    pub at: Location,
}

impl Name {
    pub fn unknown<'k>(&self, kind: &str, known: impl IntoIterator<Item = &'k str>) -> Diagnostic {
        let help =
            did_you_mean(&self.text, known).unwrap_or_else(|| format!("declare this {kind} first"));
        self.at
            .error(format!("unknown {kind} `{}`", self.text), help)
    }
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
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

    pub fn rest(&self) -> &'a str {
        self.text[self.offset..].trim_start()
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let taken = &self.rest()[..bytes];
        self.offset = self.text.len() - self.rest().len() + bytes;
        taken
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.advance(
            self.rest()
                .find(|c| !wanted(c))
                .unwrap_or(self.rest().len()),
        )
    }

    pub fn take_rest(&mut self) -> &'a str {
        self.advance(self.rest().len())
    }

    pub fn is_done(&self) -> bool {
        self.rest().is_empty()
    }

    /// Where the next word or sign stands.
    pub fn here(&self) -> Location {
        let before = self.text[..self.text.len() - self.rest().len()]
            .chars()
            .count();
        let width = self.rest().chars().take_while(|c| is_word_char(*c)).count();
        Location {
            column: self.at.column + before,
            width,
            ..self.at.clone()
        }
    }

    pub fn expected(&self, what: &str, help: impl Into<String>) -> Diagnostic {
        let found: String = self
            .rest()
            .chars()
            .take_while(|c| *c != ' ')
            .take(30)
            .collect();
        let found = if found.is_empty() {
            "the line ends".into()
        } else {
            format!("found `{found}`")
        };
        self.here()
            .error(format!("expected {what}, but {found}"), help)
    }

    pub fn word(&mut self) -> Option<String> {
        Some(self.take_while(is_word_char).to_lowercase()).filter(|word| !word.is_empty())
    }

    pub fn peek(&self) -> Option<String> {
        self.clone().word()
    }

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
        let found = phrase.split(' ').all(|part| {
            if part.starts_with(is_word_char) {
                ahead.take_while(is_word_char).eq_ignore_ascii_case(part)
            } else {
                ahead.rest().starts_with(part) && !ahead.advance(part.len()).is_empty()
            }
        });
        if found {
            *self = ahead;
        }
        found
    }

    pub fn eat_any(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.eat(phrase))
    }

    pub fn expect(&mut self, phrase: &str, example: &str) -> Parsed<()> {
        if self.eat(phrase) {
            Ok(())
        } else {
            Err(self.expected(&format!("`{phrase}`"), format!("write it like `{example}`")))
        }
    }

    pub fn end(&self) -> Parsed<()> {
        if self.is_done() {
            Ok(())
        } else {
            Err(self.expected(
                "the end of the line",
                "remove this, or give it a line of its own",
            ))
        }
    }

    pub fn starts_number(&self) -> bool {
        self.rest()
            .trim_start_matches(['+', '-'])
            .trim_start()
            .starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn number(&mut self) -> Parsed<f32> {
        let start = self.clone();
        let sign = if self.eat("-") { -1.0 } else { 1.0 };
        self.eat("+");
        let rest = self.rest();
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let whole = digits(rest);
        let fraction = rest[whole..].strip_prefix('.').map_or(0, digits);
        match self
            .advance(whole + fraction + usize::from(fraction > 0))
            .parse::<f32>()
        {
            Ok(number) if number <= MOST_NUMBER => Ok(sign * number),
            _ => Err(start.expected("a number", "write it like `3` or `0.5`, up to a million")),
        }
    }

    pub fn number_in(&mut self, range: std::ops::RangeInclusive<f32>) -> Parsed<f32> {
        let at = self.here();
        let number = self.number()?;
        if range.contains(&number) {
            return Ok(number);
        }
        Err(at.error(
            format!("{number} is out of range"),
            format!("use {} to {}", range.start(), range.end()),
        ))
    }

    /// `40%`, as a share from 0 to 1.
    pub fn share(&mut self) -> Parsed<f32> {
        let percent = self.number_in(0.0..=100.0)?;
        self.expect("%", "40%")?;
        Ok(percent / 100.0)
    }

    pub fn duration(&mut self) -> Parsed<Time> {
        let seconds = self.number_in(0.0..=3600.0)?;
        self.expect("s", "2.5s")?;
        Ok(Time::from_seconds(seconds))
    }

    pub fn quoted(&mut self) -> Parsed<&'a str> {
        self.expect("\"", "\"some words\"")?;
        let text = self.take_while(|c| c != '"');
        self.expect("\"", "\"some words\"")?;
        Ok(text)
    }

    /// Reads items with commas between them.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Reads something that may hold its own kind, and refuses to go deep enough to fill the stack.
    pub fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.nesting >= MOST_NESTING {
            return Err(self.here().error(
                format!("this is nested more than {MOST_NESTING} deep"),
                "simplify it",
            ));
        }
        self.nesting += 1;
        let parsed = inner(self);
        self.nesting -= 1;
        parsed
    }
}

//! Reads the patterns that a visitor's words are matched against.

use crate::language::names::Names;
use crate::language::syntax::{Cursor, Item, Parsed, one_or};
use crate::story::hearing::{Negation, Pattern, Template};

pub(super) const TEMPLATE_OPTIONS: [&str; 3] = ["unless", "if negated", "alone"];
const SIGNS: [(&str, Pattern); 5] = [
    ("...", Pattern::Gap),
    ("^", Pattern::ClauseStart),
    ("$", Pattern::ClauseEnd),
    ("?", Pattern::Asked),
    ("_", Pattern::AnyWord),
];

/// A line and those that continue it, which start with `|` or `,`, as one line with the rest under it.
pub(super) fn join_continuations(item: &Item) -> Item {
    let mut whole = item.with_children(Vec::new());
    for child in &item.children {
        if child.text.starts_with(['|', ',']) {
            whole.text.extend([" ", &child.text]);
        } else {
            whole.children.push(child.clone());
        }
    }
    let indent = " ".repeat(item.at.column - 1);
    whole.at.text = format!("{indent}{}", whole.text).into();
    whole
}

/// Reads the patterns of one declaration.
pub(super) struct PatternReader<'a> {
    names: &'a Names,
    /// The names that have stood in `{name: kind}` so far.
    pub captures: Vec<String>,
}

impl PatternReader<'_> {
    pub fn new(names: &Names) -> PatternReader<'_> {
        PatternReader {
            names,
            captures: Vec::new(),
        }
    }

    /// A pattern, as a template with no options.
    pub fn template(&mut self, cursor: &mut Cursor) -> Parsed<Template> {
        Ok(Template {
            pattern: self.pattern(cursor)?,
            negation: Negation::Either,
            vetoes: Vec::new(),
            alone: false,
        })
    }

    /// Reads one of a template's options, and says whether one came next.
    pub fn template_option(
        &mut self,
        cursor: &mut Cursor,
        template: &mut Template,
    ) -> Parsed<bool> {
        if cursor.eat("unless negated") {
            template.negation = Negation::Forbidden;
        } else if cursor.eat("if negated") {
            template.negation = Negation::Required;
        } else if cursor.eat("unless") {
            template.vetoes.push(self.pattern(cursor)?);
        } else if cursor.eat("alone") {
            template.alone = true;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    pub fn pattern(&mut self, cursor: &mut Cursor) -> Parsed<Pattern> {
        let alternatives = cursor.joined_by("|", |cursor| self.sequence(cursor))?;
        Ok(one_or(alternatives, Pattern::Either))
    }

    fn sequence(&mut self, cursor: &mut Cursor) -> Parsed<Pattern> {
        let mut parts = Vec::new();
        while !cursor.is_done() && !cursor.rest().starts_with(['|', ')', ']', ',']) {
            parts.push(cursor.nested(|cursor| self.element(cursor))?);
        }
        if parts.is_empty() {
            return Err(cursor.expected("a word", "write it like `lovely | beautiful`"));
        }
        Ok(one_or(parts, Pattern::Sequence))
    }

    fn element(&mut self, cursor: &mut Cursor) -> Parsed<Pattern> {
        if let Some((_, pattern)) = SIGNS.into_iter().find(|(sign, _)| cursor.eat(sign)) {
            Ok(pattern)
        } else if cursor.eat("!") {
            let inner = cursor.nested(|cursor| self.element(cursor))?;
            Ok(Pattern::Unless(inner.into()))
        } else if cursor.eat("(") {
            let inner = self.pattern(cursor)?;
            cursor.expect(")", "(look | seem)")?;
            Ok(inner)
        } else if cursor.eat("[") {
            let inner = self.pattern(cursor)?;
            cursor.expect("]", "[very]")?;
            Ok(Pattern::Optional(inner.into()))
        } else if cursor.eat("<") {
            self.class(cursor)
        } else if cursor.eat("{") {
            self.capture(cursor)
        } else {
            read_word(cursor)
        }
    }

    /// What follows `<`.
    fn class(&self, cursor: &mut Cursor) -> Parsed<Pattern> {
        let name = cursor.name("the name of a word class")?;
        cursor.expect(">", "<lovely>")?;
        match name.text.as_str() {
            "person" => Ok(Pattern::Person { captured: false }),
            "topic" => Ok(Pattern::Topic { captured: false }),
            _ => self.names.classes.find(&name).map(Pattern::Class),
        }
    }

    /// What follows `{`.
    fn capture(&mut self, cursor: &mut Cursor) -> Parsed<Pattern> {
        self.captures.push(cursor.name("the capture's name")?.text);
        cursor.expect(":", "{who: person}")?;
        let kind = cursor.name("`person` or `topic`")?;
        cursor.expect("}", "{who: person}")?;
        match kind.text.as_str() {
            "person" => Ok(Pattern::Person { captured: true }),
            "topic" => Ok(Pattern::Topic { captured: true }),
            _ => Err(kind.unknown("kind of capture", ["person", "topic"])),
        }
    }
}

fn read_word(cursor: &mut Cursor) -> Parsed<Pattern> {
    let word = cursor
        .take_while(|c| c.is_alphanumeric() || c == '\'')
        .to_lowercase();
    if word.is_empty() {
        let help = "patterns hold words and the signs | ( ) [ ] < > { } ... _ ^ $ ? ! ~";
        Err(cursor.expected("a word", help))
    } else if cursor.eat("~") {
        Ok(Pattern::Inflected(word))
    } else {
        Ok(Pattern::Word(word))
    }
}

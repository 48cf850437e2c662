//! Reads the rules for understanding words.

use std::collections::BTreeMap;

use super::conditions::strength;
use super::cursor::Cursor;
use super::outline::Item;
use super::{Compiler, Parsed};
use crate::act::Act;
use crate::story::hearing::{Example, Negation, Pattern, Rule, Template, Trial};

const DEFAULT_CONFIDENCE: f32 = 0.9;
const OPTIONS: [&str; 8] = [
    "unless",
    "if negated",
    "alone",
    "harsh",
    "light",
    "priority",
    "confidence",
    "with",
];
/// Fields that an act has already.
const OWN_FIELDS: [&str; 6] = [
    "act",
    "target",
    "addressee",
    "strength",
    "topic",
    "confidence",
];

fn is_spelled(c: char) -> bool {
    c.is_alphanumeric() || c == '\''
}

/// A line with the lines that continue it, which start with `|` or `,`; and its other children.
fn joined(item: &Item) -> (Item, Vec<&Item>) {
    let (more, children): (Vec<&Item>, Vec<&Item>) = item
        .children
        .iter()
        .partition(|child| child.text.starts_with(['|', ',']));
    let mut whole = Item {
        text: item.text.clone(),
        at: item.at.clone(),
        children: Vec::new(),
    };
    for part in more {
        whole.text = format!("{} {}", whole.text, part.text);
    }
    whole.at.text = format!("{:1$}{2}", "", item.at.column - 1, whole.text).into();
    (whole, children)
}

/// The name and the value after `with`.
fn field(cursor: &mut Cursor) -> Parsed<(String, String)> {
    let name = cursor.name("a field's name")?;
    if OWN_FIELDS.contains(&name.text.as_str()) {
        return Err(name
            .at
            .error("every act has this field already", "choose another name"));
    }
    Ok((name.text, cursor.name("the field's value")?.text))
}

impl Compiler {
    /// `words NAME = PATTERN` or `meaning NAME = PATTERN, OPTIONS`. Further ones of a name add to it.
    pub(super) fn class(&mut self, item: &Item) -> Parsed<()> {
        let (whole, children) = joined(item);
        let (_, mut cursor) = whole.head();
        let Some(class) = cursor
            .word()
            .and_then(|name| self.names.classes.get::<usize>(&name))
        else {
            return Ok(());
        };
        cursor.expect("=", "words lovely = lovely | beautiful")?;
        let mut template = self.template(&mut cursor)?;
        while cursor.eat(",") {
            if !self.template_option(&mut cursor, &mut template)? {
                return Err(cursor
                    .name("an option")?
                    .unknown("option", OPTIONS[..3].iter().copied()));
            }
        }
        self.story.hearing.classes[class].forms.push(template);
        self.class_locations
            .entry(class)
            .or_insert_with(|| item.at.clone());
        cursor.end().and(unexpected(&children))
    }

    /// `topic NAME = PATTERN`, or `topic NAME` for one that only its name raises.
    pub(super) fn topic(&mut self, item: &Item) -> Parsed<()> {
        let (whole, children) = joined(item);
        let (_, mut cursor) = whole.head();
        let name = cursor.word().unwrap_or_default();
        let pattern = if cursor.eat("=") {
            self.pattern(&mut cursor)?
        } else {
            Pattern::of_name(&name)
        };
        self.topic_locations.push(item.at.clone());
        self.story.hearing.topics.push((name, pattern));
        cursor.end().and(unexpected(&children))
    }

    /// `rewrite dunno | i dunno = i do not know`.
    pub(super) fn rewrite(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let words = |text: &str| {
            text.split_whitespace()
                .map(str::to_lowercase)
                .collect::<Vec<_>>()
        };
        let at = cursor.here();
        let forms: Vec<_> = cursor
            .take_while(|c| c != '=')
            .split('|')
            .map(words)
            .collect();
        cursor.expect("=", "rewrite gonna = going to")?;
        if forms.iter().any(Vec::is_empty) {
            return Err(at.error(
                "there are no words to rewrite",
                "write it like `rewrite gonna = going to`",
            ));
        }
        let replacement = words(cursor.take_rest());
        self.story
            .hearing
            .rewrites
            .extend(forms.into_iter().map(|form| (form, replacement.clone())));
        Ok(())
    }

    /// `examples ACT`, with a sentence on each line under it.
    pub(super) fn examples(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let act = self.stated_act(&mut cursor)?;
        for child in &item.children {
            let text = child.text.trim_matches('"').to_owned();
            self.story.hearing.examples.push(Example {
                text,
                act: act.clone(),
                at: child.at.clone(),
            });
            child.childless()?;
        }
        cursor.end()
    }

    pub(super) fn rule(&mut self, item: &Item) -> Parsed<()> {
        let (whole, children) = joined(item);
        let (_, mut cursor) = whole.head();
        let act = if cursor.eat("nothing") {
            None
        } else {
            Some(self.act_name(&mut cursor)?)
        };
        let arguments = if cursor.eat("(") {
            let names = cursor.list(|cursor| cursor.name("a capture, a character or a topic"))?;
            cursor.expect(")", "hear praise(who) = ...")?;
            names
        } else {
            Vec::new()
        };
        cursor.expect("=", "hear thank = thanks | thank you")?;
        self.captures.clear();
        let mut rule = Rule {
            act,
            target: None,
            targets_other: false,
            topic: None,
            fields: BTreeMap::new(),
            strength: None,
            confidence: DEFAULT_CONFIDENCE,
            priority: 0,
            template: self.template(&mut cursor)?,
            trials: Vec::new(),
            at: item.at.clone(),
        };
        for name in arguments
            .into_iter()
            .filter(|name| !self.captures.contains(&name.text))
        {
            if name.text == "other" {
                rule.targets_other = true;
            } else if self.names.characters.get::<usize>(&name.text).is_some() {
                rule.target = Some(name.text);
            } else if self.names.topics.get::<usize>(&name.text).is_some() {
                rule.topic = Some(name.text);
            } else {
                let known = self
                    .captures
                    .iter()
                    .map(String::as_str)
                    .chain(self.names.characters.iter());
                return Err(name.unknown(
                    "capture, character or topic",
                    known.chain(self.names.topics.iter()),
                ));
            }
        }
        while cursor.eat(",") {
            self.rule_option(&mut cursor, &mut rule)?;
        }
        cursor.end()?;
        for child in children {
            let trial = self
                .trial(child, &rule)
                .map(|trial| rule.trials.push(trial));
            self.report(trial);
        }
        self.story.hearing.rules.push(rule);
        Ok(())
    }

    fn rule_option(&mut self, cursor: &mut Cursor, rule: &mut Rule) -> Parsed<()> {
        if self.template_option(cursor, &mut rule.template)? {
        } else if let Some(strength) = strength(cursor) {
            rule.strength = Some(strength);
        } else if cursor.eat("priority") {
            rule.priority = cursor.number()? as i32;
        } else if cursor.eat("confidence") {
            rule.confidence = cursor.number_in(0.0..=1.0)?;
        } else if cursor.eat("with") {
            rule.fields.extend([field(cursor)?]);
        } else {
            return Err(cursor.name("an option")?.unknown("option", OPTIONS));
        }
        Ok(())
    }

    /// `yes "words" -> ACT`, or `no "words"`. The act is the rule's unless it is given.
    fn trial(&self, item: &Item, rule: &Rule) -> Parsed<Trial> {
        let mut cursor = item.cursor();
        let wanted = cursor.eat("yes");
        if !wanted && !cursor.eat("no") {
            return Err(
                cursor.expected("`yes`, `no` or `|`", "write it like `yes \"thanks a lot\"`")
            );
        }
        let text = cursor.quoted()?.to_owned();
        let act = if cursor.eat("->") {
            self.stated_act(&mut cursor)?
        } else {
            rule.act.as_deref().map(Act::new)
        };
        cursor.end().and(item.childless())?;
        Ok(Trial {
            text,
            act,
            wanted,
            at: item.at.clone(),
        })
    }

    fn act_name(&self, cursor: &mut Cursor) -> Parsed<String> {
        Ok(self.names.acts.names[self.names.acts.read::<usize>(cursor)?].clone())
    }

    fn stated_act(&self, cursor: &mut Cursor) -> Parsed<Option<Act>> {
        if cursor.eat("nothing") {
            return Ok(None);
        }
        let strength = strength(cursor);
        let mut act = Act {
            strength,
            ..Act::new(&self.act_name(cursor)?)
        };
        if cursor.eat("(") {
            for name in cursor.list(|cursor| cursor.name("a character or a topic"))? {
                if self.names.characters.get::<usize>(&name.text).is_some() {
                    act.target = Some(name.text);
                } else if self.names.topics.get::<usize>(&name.text).is_some()
                    || [Act::IT, Act::THAT].contains(&name.text.as_str())
                {
                    act.topic = Some(name.text);
                } else {
                    return Err(name.unknown(
                        "character or topic",
                        self.names.characters.iter().chain(self.names.topics.iter()),
                    ));
                }
            }
            cursor.expect(")", "praise(ana)")?;
        }
        while cursor.eat("with") {
            act.fields.extend([field(cursor)?]);
        }
        Ok(Some(act))
    }

    fn template(&mut self, cursor: &mut Cursor) -> Parsed<Template> {
        Ok(Template {
            pattern: self.pattern(cursor)?,
            negation: Negation::Either,
            vetoes: Vec::new(),
            alone: false,
        })
    }

    fn template_option(&mut self, cursor: &mut Cursor, template: &mut Template) -> Parsed<bool> {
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

    fn pattern(&mut self, cursor: &mut Cursor) -> Parsed<Pattern> {
        let mut alternatives = Vec::new();
        loop {
            let mut parts = Vec::new();
            while !cursor.is_done() && !cursor.rest().starts_with(['|', ')', ']', ',']) {
                parts.push(cursor.nested(|cursor| self.element(cursor))?);
            }
            alternatives.push(match parts.len() {
                0 => return Err(cursor.expected("a word", "write it like `lovely | beautiful`")),
                1 => parts.remove(0),
                _ => Pattern::Sequence(parts),
            });
            if !cursor.eat("|") {
                return Ok(if alternatives.len() == 1 {
                    alternatives.remove(0)
                } else {
                    Pattern::Either(alternatives)
                });
            }
        }
    }

    fn element(&mut self, cursor: &mut Cursor) -> Parsed<Pattern> {
        Ok(if cursor.eat("...") {
            Pattern::Gap
        } else if cursor.eat("^") {
            Pattern::ClauseStart
        } else if cursor.eat("$") {
            Pattern::ClauseEnd
        } else if cursor.eat("?") {
            Pattern::Asked
        } else if cursor.eat("_") {
            Pattern::AnyWord
        } else if cursor.eat("!") {
            Pattern::Unless(cursor.nested(|cursor| self.element(cursor))?.into())
        } else if cursor.eat("(") {
            let inner = self.pattern(cursor)?;
            cursor.expect(")", "(look | seem)")?;
            inner
        } else if cursor.eat("[") {
            let inner = self.pattern(cursor)?;
            cursor.expect("]", "[very]")?;
            Pattern::Optional(inner.into())
        } else if cursor.eat("<") {
            let name = cursor.name("the name of a word class")?;
            cursor.expect(">", "<lovely>")?;
            match name.text.as_str() {
                "person" => Pattern::Person { captured: false },
                "topic" => Pattern::Topic { captured: false },
                _ => Pattern::Class(self.names.classes.find(&name)?),
            }
        } else if cursor.eat("{") {
            self.captures.push(cursor.name("the capture's name")?.text);
            cursor.expect(":", "{who: person}")?;
            let kind = cursor.name("`person` or `topic`")?;
            cursor.expect("}", "{who: person}")?;
            match kind.text.as_str() {
                "person" => Pattern::Person { captured: true },
                "topic" => Pattern::Topic { captured: true },
                _ => return Err(kind.unknown("kind of capture", ["person", "topic"])),
            }
        } else {
            match cursor.take_while(is_spelled).to_lowercase() {
                word if word.is_empty() => {
                    return Err(cursor.expected(
                        "a word",
                        "patterns hold words and the signs | ( ) [ ] < > { } ... _ ^ $ ? ! ~",
                    ));
                }
                word if cursor.eat("~") => Pattern::Inflected(word),
                word => Pattern::Word(word),
            }
        })
    }
}

fn unexpected(children: &[&Item]) -> Parsed<()> {
    children.first().map_or(Ok(()), |child| {
        Err(child
            .at
            .error("this line continues nothing", "start it with `|`"))
    })
}

pub(super) fn parts(pattern: &Pattern) -> &[Pattern] {
    match pattern {
        Pattern::Sequence(parts) | Pattern::Either(parts) => parts,
        Pattern::Optional(inner) | Pattern::Unless(inner) => std::slice::from_ref(inner),
        _ => &[],
    }
}

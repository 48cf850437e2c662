//! Reads what makes acts of words: `hear` rules with their tests, and `examples`.

use std::collections::BTreeMap;

use super::patterns::{PatternReader, TEMPLATE_OPTIONS, join_continuations};
use crate::act::Act;
use crate::act_name::ActName;
use crate::language::compiler::Compiler;
use crate::language::expressions::read_strength;
use crate::language::syntax::{Cursor, Item, Name, Parsed};
use crate::names::{CharacterName, Topic};
use crate::story::hearing::{Example, Rule, RuleTest};

const DEFAULT_CONFIDENCE: f32 = 0.9;
const RULE_OPTIONS: [&str; 5] = ["harsh", "light", "priority", "confidence", "with"];
/// Fields that an act has already.
const OWN_FIELDS: [&str; 6] = [
    "act",
    "target",
    "addressee",
    "strength",
    "topic",
    "confidence",
];

impl Compiler {
    /// `hear ACT(ARGUMENTS) = PATTERN, OPTIONS`, with tests under it.
    pub(super) fn rule(&mut self, item: &Item) -> Parsed<()> {
        let whole = join_continuations(item);
        let (_, mut cursor) = whole.head();
        let act = if cursor.eat("nothing") {
            None
        } else {
            Some(self.act_name(&mut cursor)?)
        };
        let arguments = cursor.after("(", |cursor| {
            let names = cursor.list(|cursor| cursor.name("a capture, a character or a topic"))?;
            cursor.expect(")", "hear praise(who) = ...")?;
            Ok(names)
        })?;
        cursor.expect("=", "hear thank = thanks | thank you")?;
        let mut reader = PatternReader::new(&self.names);
        let mut rule = Rule {
            act,
            target: None,
            targets_other: false,
            topic: None,
            fields: BTreeMap::new(),
            strength: None,
            confidence: DEFAULT_CONFIDENCE,
            priority: 0,
            template: reader.template(&mut cursor)?,
            tests: Vec::new(),
            at: item.at.clone(),
        };
        for argument in arguments.iter().flatten() {
            self.rule_argument(argument, &reader.captures, &mut rule)?;
        }
        while cursor.eat(",") {
            if !reader.template_option(&mut cursor, &mut rule.template)? {
                read_rule_option(&mut cursor, &mut rule)?;
            }
        }
        cursor.end()?;
        for child in &whole.children {
            match self.rule_test(child, &rule) {
                Ok(test) => rule.tests.push(test),
                Err(problem) => self.problems.push(problem),
            }
        }
        self.story.hearing.rules.push(rule);
        Ok(())
    }

    fn rule_argument(&self, name: &Name, captures: &[String], rule: &mut Rule) -> Parsed<()> {
        let names = &self.names;
        if captures.contains(&name.text) {
            return Ok(());
        }
        if name.text == "other" {
            rule.targets_other = true;
        } else if names.characters.contains(&name.text) {
            rule.target = Some(CharacterName::from_word(&name.text));
        } else if names.topics.contains(&name.text) {
            rule.topic = Some(Topic::from_word(&name.text));
        } else {
            let declared = names.characters.iter().chain(names.topics.iter());
            let known = captures.iter().map(String::as_str).chain(declared);
            return Err(name.unknown("capture, character or topic", known));
        }
        Ok(())
    }

    /// `yes "words" -> ACT`, or `no "words"`. The act is the rule's unless it is given.
    fn rule_test(&self, item: &Item, rule: &Rule) -> Parsed<RuleTest> {
        let mut cursor = item.cursor();
        let Some(wanted) = cursor.eat_listed(&[("yes", true), ("no", false)]) else {
            let help = "write it like `yes \"thanks a lot\"`";
            return Err(cursor.expected("`yes`, `no` or `|`", help));
        };
        let text = cursor.quoted()?.to_owned();
        let act = if cursor.eat("->") {
            self.stated_act(&mut cursor)?
        } else {
            rule.act.clone().map(Act::new)
        };
        cursor.end().and(item.childless())?;
        Ok(RuleTest {
            text,
            act,
            wanted,
            at: item.at.clone(),
        })
    }

    /// `examples ACT`, with a sentence on each line under it.
    pub(super) fn examples(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let act = self.stated_act(&mut cursor)?;
        for child in &item.children {
            self.story.hearing.examples.push(Example {
                text: child.text.trim_matches('"').to_owned(),
                act: act.clone(),
                at: child.at.clone(),
            });
            child.childless()?;
        }
        cursor.end()
    }

    fn act_name(&self, cursor: &mut Cursor) -> Parsed<ActName> {
        let id = self.names.acts.read(cursor)?;
        Ok(self.story.act(id).clone())
    }

    /// `harsh criticize(ANA, painting) with kind taste`, or `nothing`.
    fn stated_act(&self, cursor: &mut Cursor) -> Parsed<Option<Act>> {
        if cursor.eat("nothing") {
            return Ok(None);
        }
        let strength = read_strength(cursor);
        let mut act = Act::new(self.act_name(cursor)?);
        act.strength = strength;
        if cursor.eat("(") {
            for name in cursor.list(|cursor| cursor.name("a character or a topic"))? {
                self.act_argument(&name, &mut act)?;
            }
            cursor.expect(")", "praise(ana)")?;
        }
        while cursor.eat("with") {
            read_field(cursor, &mut act.fields)?;
        }
        Ok(Some(act))
    }

    fn act_argument(&self, name: &Name, act: &mut Act) -> Parsed<()> {
        let topic = Topic::from_word(&name.text);
        if self.names.characters.contains(&name.text) {
            act.target = Some(CharacterName::from_word(&name.text));
        } else if self.names.topics.contains(&name.text) || topic.is_pronoun() {
            act.topic = Some(topic);
        } else {
            return Err(self.names.unknown_character_or_topic(name));
        }
        Ok(())
    }
}

fn read_rule_option(cursor: &mut Cursor, rule: &mut Rule) -> Parsed<()> {
    if let Some(strength) = read_strength(cursor) {
        rule.strength = Some(strength);
    } else if cursor.eat("priority") {
        rule.priority = cursor.number()? as i32;
    } else if cursor.eat("confidence") {
        rule.confidence = cursor.number_in(0.0..=1.0)?;
    } else if cursor.eat("with") {
        read_field(cursor, &mut rule.fields)?;
    } else {
        let known = TEMPLATE_OPTIONS.into_iter().chain(RULE_OPTIONS);
        return Err(cursor.name("an option")?.unknown("option", known));
    }
    Ok(())
}

/// The name and the value after `with`.
fn read_field(cursor: &mut Cursor, fields: &mut BTreeMap<String, String>) -> Parsed<()> {
    let name = cursor.name("a field's name")?;
    if OWN_FIELDS.contains(&name.text.as_str()) {
        return Err(name
            .at
            .error("every act has this field already", "choose another name"));
    }
    let value = cursor.name("the field's value")?;
    fields.insert(name.text, value.text);
    Ok(())
}

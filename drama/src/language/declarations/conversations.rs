//! Reads a conversation test: in this beat, when this is asked, say that, expect this.

use crate::language::compiler::Compiler;
use crate::language::names::Scope;
use crate::language::syntax::{Cursor, Item, Name, Parsed};
use crate::responder::Responder;
use crate::story::{ConversationTest, Expectation, TestStep};

const PARTS: [&str; 6] = ["in", "given", "when asked", "after", "say", "expect"];

impl Compiler {
    pub(super) fn conversation(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let mut test = ConversationTest {
            name: cursor.take_rest().to_owned(),
            at: item.at.clone(),
            beat: None,
            steps: Vec::new(),
        };
        self.report(item.at_most_once(&["in"]));
        self.each_part(item, |this, child, part, cursor| {
            if part.text == "in" {
                test.beat = Some(this.names.beats.read(cursor)?);
            } else {
                let scope = Scope {
                    beat: test.beat,
                    ..Scope::default()
                };
                let step = this.test_step(&part, cursor, &scope)?;
                test.steps.push((step, child.at.clone()));
            }
            child.childless()
        });
        if !says_and_then_expects(&test) && !self.has_errors() {
            let help = "give it a `say`, and then an `expect`";
            return Err(item.at.error("this conversation tests nothing", help));
        }
        self.story.conversation_tests.push(test);
        Ok(())
    }

    fn test_step(&self, part: &Name, cursor: &mut Cursor, scope: &Scope) -> Parsed<TestStep> {
        Ok(match part.text.as_str() {
            "given" => TestStep::Given(self.names.effects(cursor, scope)?),
            "when" if cursor.eat("asked") => {
                let words = if cursor.is_done() {
                    ""
                } else {
                    cursor.quoted()?
                };
                TestStep::WhenAsked(words.to_owned())
            }
            "after" => TestStep::After(cursor.quoted()?.to_owned()),
            "say" if !cursor.is_done() => {
                TestStep::Say(cursor.take_rest().trim_matches('"').to_owned())
            }
            "expect" => TestStep::Expect(self.expectation(cursor, scope)?),
            _ => return Err(part.unknown("part of a conversation", PARTS)),
        })
    }

    fn expectation(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Expectation> {
        Ok(if cursor.starts_quoted() {
            Expectation::Words(cursor.quoted()?.to_owned())
        } else if cursor.eat("from") {
            Expectation::Speaker(self.names.characters.read(cursor)?)
        } else if cursor.eat("by") {
            Expectation::Responder(read_responder(cursor)?)
        } else {
            Expectation::Holds(self.names.condition(cursor, scope)?)
        })
    }
}

fn read_responder(cursor: &mut Cursor) -> Parsed<Responder> {
    let name = cursor.name("what should take the words")?;
    let found = Responder::ALL
        .into_iter()
        .find(|known| known.word() == name.text);
    found.ok_or_else(|| name.unknown("kind of reply", Responder::ALL.map(Responder::word)))
}

fn says_and_then_expects(test: &ConversationTest) -> bool {
    let steps = || test.steps.iter().map(|(step, _)| step);
    let saying = steps().position(|step| matches!(step, TestStep::Say(_)));
    let expecting = steps().position(|step| matches!(step, TestStep::Expect(_)));
    saying.is_some() && saying < expecting
}

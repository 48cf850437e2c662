//! Reads a conversation test: in this beat, when this is asked, say that, expect this.

use super::cursor::Cursor;
use super::names::Scope;
use super::outline::Item;
use super::{Compiler, Parsed};
use crate::conversation::Responder;
use crate::story::conversation_test::{ConversationTest, Expectation, TestStep};

const PARTS: [&str; 6] = ["in", "given", "when asked", "after", "say", "expect"];

impl Compiler {
    pub(super) fn conversation(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let name = cursor.take_rest().to_owned();
        let mut test = ConversationTest {
            name,
            at: item.at.clone(),
            beat: None,
            steps: Vec::new(),
        };
        self.report(item.at_most_once(&["in"]));
        self.each_part(item, |this, child, part, cursor| {
            let scope = Scope {
                beat: test.beat,
                ..Scope::default()
            };
            let step = match part.text.as_str() {
                "in" => {
                    test.beat = Some(this.names.beats.read(cursor)?);
                    return child.childless();
                }
                "given" => TestStep::Given(this.names.effects(cursor, &scope)?),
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
                "expect" => TestStep::Expect(this.expectation(cursor, &scope)?),
                _ => return Err(part.unknown("part of a conversation", PARTS)),
            };
            test.steps.push((step, child.at.clone()));
            child.childless()
        });
        let first_saying = test
            .steps
            .iter()
            .position(|(step, _)| matches!(step, TestStep::Say(_)));
        let first_expectation = test
            .steps
            .iter()
            .position(|(step, _)| matches!(step, TestStep::Expect(_)));
        let is_test = first_saying
            .zip(first_expectation)
            .is_some_and(|(saying, expecting)| saying < expecting);
        if !is_test && !self.has_errors() {
            return Err(item.at.error(
                "this conversation tests nothing",
                "give it a `say`, and then an `expect`",
            ));
        }
        self.story.conversation_tests.push(test);
        Ok(())
    }

    fn expectation(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Expectation> {
        if cursor.rest().starts_with('"') {
            return Ok(Expectation::Words(cursor.quoted()?.to_owned()));
        }
        if cursor.eat("from") {
            return Ok(Expectation::Speaker(self.names.characters.read(cursor)?));
        }
        if cursor.eat("by") {
            let name = cursor.name("what should take the words")?;
            let responder = Responder::ALL
                .into_iter()
                .find(|responder| responder.word() == name.text);
            let unknown = || name.unknown("kind of reply", Responder::ALL.map(Responder::word));
            return responder.map(Expectation::Responder).ok_or_else(unknown);
        }
        Ok(Expectation::Holds(self.names.condition(cursor, scope)?))
    }
}

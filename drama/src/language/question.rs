//! Reads a question: what is asked, how long it waits, and what each answer leads to.

use super::cursor::Cursor;
use super::memories::is_remembering;
use super::names::Scope;
use super::outline::Item;
use super::triggers::{TriggerDraft, is_more_prompts};
use super::{Compiler, Parsed};
use crate::story::behaviour::{Answer, Order, Question, Step};
use crate::story::condition::{ActPattern, Condition, Trigger};
use crate::story::hearing::{Alternative, Choice};
use crate::units::{StepId, Time};

const DEFAULT_WAIT: Time = Time::millis(6000);

/// The lines under `question` that are not its asking.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Wait,
    Coax,
    Answer,
    Unsure,
    TakenBack,
    Remember,
}

impl Part {
    fn of(item: &Item) -> Option<Part> {
        let (word, cursor) = item.head();
        match word.as_str() {
            "on" => Some(Part::Answer),
            "coax" => Some(Part::Coax),
            "wait" if cursor.starts_number() => Some(Part::Wait),
            "remember" if is_remembering(item) => Some(Part::Remember),
            _ if item.is("unsure") => Some(Part::Unsure),
            _ if item.is("taken back") => Some(Part::TakenBack),
            _ => None,
        }
    }
}

/// An `on` line, as it was written.
struct WrittenAnswer {
    answer: Answer,
    options: Vec<Alternative>,
    is_for_silence: bool,
}

impl Compiler {
    pub(super) fn question(&mut self, item: &Item, scope: &Scope) -> Parsed<StepId> {
        self.report(item.at_most_once(&["on silence", "unsure", "taken back"]));
        let mut waits = item
            .children
            .iter()
            .filter(|child| Part::of(child) == Some(Part::Wait));
        if let Some(second) = waits.nth(1) {
            self.problems.push(
                second
                    .at
                    .error("there is already one `wait` here", "remove one"),
            );
        }
        let is_guard =
            |child: &&Item| ["while", "until", "fails"].contains(&child.head().0.as_str());
        if let Some(guard) = item.children.iter().find(is_guard) {
            let help = "put it beside the `question`, in a `body`, to watch all of it";
            return Err(guard.at.error("this would watch only the asking", help));
        }
        let asking = item
            .children
            .iter()
            .filter(|child| Part::of(child).is_none());
        let ask = self.body(asking, Order::Sequence, scope);
        let mut question = Question {
            ask,
            wait: DEFAULT_WAIT,
            answers: Vec::new(),
            coaxes: Vec::new(),
            silence: ask,
            options: Vec::new(),
            memories: Vec::new(),
            unsure: None,
            taken_back: None,
        };
        let mut silence = None;
        for child in &item.children {
            if let Some(part) = Part::of(child) {
                let parsed = self.question_part(part, child, &mut question, &mut silence, scope);
                self.report(parsed);
            }
        }
        self.answer_memories(&mut question);
        self.report(options_fault(item, &question));

        let is_about_silence = |child: &Item| {
            Part::of(child) == Some(Part::Answer) && child.text.to_lowercase().contains("silence")
        };
        match silence {
            Some(silence) => Ok(self.add(Step::Question(Question { silence, ..question }.into()))),
            // Its line has been reported already.
            None if item.children.iter().any(is_about_silence) && self.has_errors() => Ok(ask),
            None => Err(item.at.error(
                "this question has no answer for silence",
                "add `on silence -> CLOSING`, `on silence -> abort`, or `on silence` with steps under it",
            )),
        }
    }

    fn question_part(
        &mut self,
        part: Part,
        item: &Item,
        question: &mut Question,
        silence: &mut Option<StepId>,
        scope: &Scope,
    ) -> Parsed<()> {
        let (_, mut cursor) = item.head();
        match part {
            Part::Wait => {
                question.wait = cursor.duration()?;
                cursor.end()?;
                item.childless()?;
            }
            Part::Coax => {
                cursor.end()?;
                question
                    .coaxes
                    .push(self.inner(item, Order::Sequence, scope)?);
            }
            Part::Unsure => question.unsure = Some(self.inner(item, Order::Sequence, scope)?),
            Part::TakenBack if scope.beat.is_none() => {
                let help = "move the question into a beat, or remove `taken back`";
                return Err(item
                    .at
                    .error("only an answer in a beat can be taken back", help));
            }
            Part::TakenBack => {
                question.taken_back = Some(self.inner(item, Order::Sequence, scope)?)
            }
            Part::Remember => {
                let memory = self.names.memory(&cursor.name("what to remember")?)?;
                question.memories.extend(memory.prompts());
            }
            Part::Answer => {
                let written = self.answer(item, cursor, scope)?;
                if written.is_for_silence {
                    *silence = Some(written.answer.then);
                }
                for option in written.options {
                    if question
                        .options
                        .iter()
                        .all(|known| known.name != option.name)
                    {
                        question.options.push(option);
                    }
                }
                question.answers.push(written.answer);
            }
        }
        Ok(())
    }

    /// Telling what a question asks to remember answers it, even where no `on` line says what follows.
    fn answer_memories(&mut self, question: &mut Question) {
        let takes_anything =
            |answer: &Answer| answer.trigger.patterns.contains(&ActPattern::default());
        if question.memories.is_empty() || question.answers.iter().any(takes_anything) {
            return;
        }
        question.answers.push(Answer {
            trigger: Trigger {
                patterns: Vec::new(),
                prompts: question.memories.clone(),
            },
            choices: Vec::new(),
            condition: Condition::ALWAYS,
            then: self.block(Order::Sequence, Vec::new()),
            unsure: None,
        });
    }

    fn answer(&mut self, item: &Item, mut cursor: Cursor, scope: &Scope) -> Parsed<WrittenAnswer> {
        let mut draft = TriggerDraft::default();
        let mut choices = Vec::new();
        let mut is_for_silence = false;
        cursor.list(|cursor| {
            if cursor.eat("silence") {
                is_for_silence = true;
            } else if let Some(choice) = self.choice(cursor)? {
                choices.push(choice);
            } else {
                self.trigger_item(cursor, scope, &mut draft)?;
            }
            Ok(())
        })?;
        let (mut trigger, prompt) = self.finish_trigger(draft, item, &scope.owner)?;
        let mut options = Vec::new();
        for choice in &choices {
            if let Choice::Option(name) = choice {
                options.push(Alternative {
                    name: name.clone(),
                    description: prompt,
                });
            }
        }
        // Beside an option, the sentences describe it, so that "not the red one" does not pick it.
        trigger
            .prompts
            .retain(|other| options.is_empty() || Some(*other) != prompt);

        let at = cursor.here();
        let condition = if cursor.eat("if") {
            self.names.condition(&mut cursor, scope)?
        } else {
            Condition::ALWAYS
        };
        if is_for_silence && !condition.is_always() {
            return Err(at.error(
                "silence must always have its answer",
                "put the `if` among the steps under it",
            ));
        }
        let jump = cursor
            .eat("->")
            .then(|| self.jump(&mut cursor, scope))
            .transpose()?;
        cursor.end()?;
        let unsure = self.unsure_under(item, scope)?;
        let steps = item
            .children
            .iter()
            .filter(|child| !is_more_prompts(child) && !child.is("unsure"));
        let steps = self.body(steps, Order::Sequence, scope);
        let then = self.block(Order::Sequence, [steps].into_iter().chain(jump).collect());
        Ok(WrittenAnswer {
            answer: Answer {
                trigger,
                choices,
                condition,
                then,
                unsure,
            },
            options,
            is_for_silence,
        })
    }

    /// `option NAME`, `either`, `both` or `neither`, if one of these comes next.
    fn choice(&self, cursor: &mut Cursor) -> Parsed<Option<Choice>> {
        if self.names.eat_keyword(cursor, "option") {
            return Ok(Some(Choice::Option(cursor.name("the option's name")?.text)));
        }
        let words = [
            ("either", Choice::Either),
            ("both", Choice::Both),
            ("neither", Choice::Neither),
        ];
        Ok(words
            .into_iter()
            .find(|(word, _)| self.names.eat_keyword(cursor, word))
            .map(|(_, choice)| choice))
    }

    /// The steps of the `unsure` under an answer or a mix-in.
    pub(super) fn unsure_under(&mut self, item: &Item, scope: &Scope) -> Parsed<Option<StepId>> {
        item.at_most_once(&["unsure"])?;
        let unsure = item.children.iter().find(|child| child.is("unsure"));
        unsure
            .map(|unsure| self.inner(unsure, Order::Sequence, scope))
            .transpose()
    }
}

fn options_fault(item: &Item, question: &Question) -> Parsed<()> {
    let has_choices = question
        .answers
        .iter()
        .any(|answer| !answer.choices.is_empty());
    if has_choices && question.options.len() < 2 {
        let help = "give each thing to choose from an answer, such as `on option wine`";
        return Err(item
            .at
            .error("this question has fewer than two options", help));
    }
    Ok(())
}

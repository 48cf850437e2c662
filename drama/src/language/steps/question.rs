//! Reads a question: what is asked, how long it waits, and what each answer leads to.

use super::triggers::{WrittenTrigger, is_more_prompts};
use crate::language::compiler::Compiler;
use crate::language::names::{Scope, is_remembering};
use crate::language::syntax::{Cursor, Item, Parsed};
use crate::story::hearing::{Alternative, Choice};
use crate::story::{Answer, Condition, Order, Question, Step, Trigger};
use crate::units::{PromptId, StepId, Time};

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
        let (keyword, cursor) = item.head();
        match keyword.as_str() {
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

/// A question whose `silence` is only a stand-in until `has_silence` is set.
struct WrittenQuestion {
    question: Question,
    has_silence: bool,
}

/// What the list after an answer's `on` names.
#[derive(Default)]
struct AnswerList {
    written: WrittenTrigger,
    choices: Vec<Choice>,
    has_silence: bool,
}

/// The lines under a question that are this part of it. `None` stands for its asking.
fn lines_of(item: &Item, part: Option<Part>) -> impl Iterator<Item = &Item> {
    item.children
        .iter()
        .filter(move |child| Part::of(child) == part)
}

impl Compiler {
    pub fn question(&mut self, item: &Item, scope: &Scope) -> Parsed<StepId> {
        self.report(item.at_most_once(&["on silence", "unsure", "taken back"]));
        self.report(check_one_wait(item));
        check_no_guard(item)?;
        let ask = self.sequence(lines_of(item, None), scope);
        let mut written = WrittenQuestion {
            question: unanswered(ask),
            has_silence: false,
        };
        for child in &item.children {
            if let Some(part) = Part::of(child) {
                let parsed = self.question_part(part, child, &mut written, scope);
                self.report(parsed);
            }
        }
        self.answer_memories(&mut written.question);
        self.report(check_options(item, &written.question));
        if written.has_silence {
            return Ok(self.add(Step::Question(written.question.into())));
        }

        let mentions_silence = |answer: &Item| answer.text.to_lowercase().contains("silence");
        if self.has_errors() && lines_of(item, Some(Part::Answer)).any(mentions_silence) {
            // That line has been reported already.
            return Ok(ask);
        }
        Err(item.at.error(
            "this question has no answer for silence",
            "add `on silence -> CLOSING`, `on silence -> abort`, or `on silence` with steps under it",
        ))
    }

    fn question_part(
        &mut self,
        part: Part,
        item: &Item,
        written: &mut WrittenQuestion,
        scope: &Scope,
    ) -> Parsed<()> {
        let (_, mut cursor) = item.head();
        let question = &mut written.question;
        match part {
            Part::Wait => {
                question.wait = cursor.duration()?;
                cursor.end()?;
                item.childless()?;
            }
            Part::Coax => {
                cursor.end()?;
                question.coaxes.push(self.sequence_under(item, scope)?);
            }
            Part::Unsure => question.unsure = Some(self.sequence_under(item, scope)?),
            Part::TakenBack if scope.beat.is_none() => {
                let help = "move the question into a beat, or remove `taken back`";
                return Err(item
                    .at
                    .error("only an answer in a beat can be taken back", help));
            }
            Part::TakenBack => question.taken_back = Some(self.sequence_under(item, scope)?),
            Part::Remember => {
                let memory = self.names.memory(&mut cursor, "what to remember")?;
                question.memories.extend(memory.prompts());
            }
            Part::Answer => self.answer(item, cursor, written, scope)?,
        }
        Ok(())
    }

    /// Telling what a question asks to remember answers it, even where no `on` line says what follows.
    fn answer_memories(&mut self, question: &mut Question) {
        let mut patterns = question
            .answers
            .iter()
            .flat_map(|answer| &answer.trigger.patterns);
        if question.memories.is_empty() || patterns.any(|pattern| pattern.is_anything()) {
            return;
        }
        question.answers.push(Answer {
            trigger: Trigger {
                patterns: Vec::new(),
                prompts: question.memories.clone(),
            },
            choices: Vec::new(),
            condition: Condition::ALWAYS,
            then: self.empty_block(),
            unsure: None,
        });
    }

    /// `on LIST if CONDITION -> CLOSING`, with steps under it. Only the list is needed.
    fn answer(
        &mut self,
        item: &Item,
        mut cursor: Cursor,
        into: &mut WrittenQuestion,
        scope: &Scope,
    ) -> Parsed<()> {
        let AnswerList {
            written,
            choices,
            has_silence,
        } = self.answer_list(&mut cursor, scope)?;
        let prompt = self.prompt_of(written.sentences, item, &scope.owner)?;
        let mut trigger = written.trigger;
        // Beside an option, the sentences describe it, so that "not the red one" does not pick it.
        if !choices
            .iter()
            .any(|choice| matches!(choice, Choice::Option(_)))
        {
            trigger.prompts.extend(prompt);
        }

        let at = cursor.here();
        let condition = cursor.after("if", |cursor| self.names.condition(cursor, scope))?;
        if has_silence && condition.is_some() {
            let help = "put the `if` among the steps under it";
            return Err(at.error("silence must always have its answer", help));
        }
        let jump = cursor.after("->", |cursor| self.jump(cursor, scope))?;
        cursor.end()?;

        let unsure = self.unsure_under(item, scope)?;
        let is_step = |child: &&Item| !is_more_prompts(child) && !child.is("unsure");
        let mut steps = vec![self.sequence(item.children.iter().filter(is_step), scope)];
        steps.extend(jump);
        let then = self.block(Order::Sequence, steps);

        if has_silence {
            into.question.silence = then;
            into.has_silence = true;
        }
        add_options(&mut into.question.options, &choices, prompt);
        let condition = condition.unwrap_or(Condition::ALWAYS);
        into.question.answers.push(Answer {
            trigger,
            choices,
            condition,
            then,
            unsure,
        });
        Ok(())
    }

    fn answer_list(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<AnswerList> {
        let mut list = AnswerList::default();
        cursor.list(|cursor| {
            if cursor.eat("silence") {
                list.has_silence = true;
            } else if let Some(choice) = self.choice(cursor)? {
                list.choices.push(choice);
            } else {
                self.trigger_item(cursor, scope, &mut list.written)?;
            }
            Ok(())
        })?;
        Ok(list)
    }

    /// `option NAME`, `either`, `both` or `neither`, if one of these comes next.
    fn choice(&self, cursor: &mut Cursor) -> Parsed<Option<Choice>> {
        if self.names.eat_keyword(cursor, "option") {
            let name = cursor.name("the option's name")?;
            return Ok(Some(Choice::Option(name.text)));
        }
        let words = [
            ("either", Choice::Either),
            ("both", Choice::Both),
            ("neither", Choice::Neither),
        ];
        let found = words
            .into_iter()
            .find(|(word, _)| self.names.eat_keyword(cursor, word));
        Ok(found.map(|(_, choice)| choice))
    }

    /// The steps of the `unsure` under an answer or a mix-in.
    pub(super) fn unsure_under(&mut self, item: &Item, scope: &Scope) -> Parsed<Option<StepId>> {
        item.at_most_once(&["unsure"])?;
        match item.children.iter().find(|child| child.is("unsure")) {
            Some(unsure) => self.sequence_under(unsure, scope).map(Some),
            None => Ok(None),
        }
    }
}

fn unanswered(ask: StepId) -> Question {
    Question {
        ask,
        wait: DEFAULT_WAIT,
        answers: Vec::new(),
        coaxes: Vec::new(),
        silence: ask,
        options: Vec::new(),
        memories: Vec::new(),
        unsure: None,
        taken_back: None,
    }
}

/// An option that several answers name keeps its first description.
fn add_options(options: &mut Vec<Alternative>, choices: &[Choice], description: Option<PromptId>) {
    for choice in choices {
        if let Choice::Option(name) = choice
            && options.iter().all(|known| known.name != *name)
        {
            let name = name.clone();
            options.push(Alternative { name, description });
        }
    }
}

fn check_one_wait(item: &Item) -> Parsed<()> {
    match lines_of(item, Some(Part::Wait)).nth(1) {
        Some(second) => Err(second
            .at
            .error("there is already one `wait` here", "remove one")),
        None => Ok(()),
    }
}

fn check_no_guard(item: &Item) -> Parsed<()> {
    let is_guard = |child: &&Item| ["while", "until", "fails"].contains(&child.keyword().as_str());
    let Some(guard) = item.children.iter().find(is_guard) else {
        return Ok(());
    };
    let help = "put it beside the `question`, in a `body`, to watch all of it";
    Err(guard.at.error("this would watch only the asking", help))
}

fn check_options(item: &Item, question: &Question) -> Parsed<()> {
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

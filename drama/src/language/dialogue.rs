//! Reads lines of dialogue and of staging, and lowers them to steps.

use super::cursor::Cursor;
use super::directions::{Direction, Directions};
use super::names::Scope;
use super::outline::Item;
use super::{Compiler, Parsed};
use crate::diagnostic::Diagnostic;
use crate::story::behaviour::{Action, Order, Speak, Step, Wording};
use crate::story::condition::Term;
use crate::story::{Entity, Line};
use crate::units::{CharacterId, StepId};
use crate::vocabulary::Manner;

/// Without a `^`, a line has made its point after this share of its words.
const DEFAULT_POINT: f32 = 0.75;
const MOST_WORDS: usize = 60;
const MOST_ID_CHARS: usize = 80;

/// Whether a line has the shape `NAME: ...` or `NAME (...): ...`.
pub(super) fn is_dialogue(cursor: &Cursor) -> bool {
    let mut ahead = cursor.clone();
    if ahead.word().is_none() {
        return false;
    }
    if ahead.eat("(") {
        ahead.take_while(|c| c != ')');
        ahead.eat(")");
    }
    ahead.eat(":")
}

impl Compiler {
    /// `(ANA crosses to bar; takes glass)`, after its opening bracket.
    pub(super) fn staging(
        &mut self,
        item: &Item,
        cursor: &mut Cursor,
        scope: &Scope,
    ) -> Parsed<StepId> {
        let who = self.names.actor(cursor, scope)?;
        self.staging_for(who, item, cursor, scope)
    }

    fn staging_for(
        &mut self,
        who: Term,
        item: &Item,
        cursor: &mut Cursor,
        scope: &Scope,
    ) -> Parsed<StepId> {
        let directions = self.directions(cursor, ")", scope)?;
        cursor.end()?;
        item.childless()?;
        if directions.overlapping || directions.unbroken || directions.to.is_some() {
            let message = "`to`, `overlapping` and `unbroken` belong to a spoken line";
            return Err(item
                .at
                .error(message, "write `NAME (to visitor): words`, or remove it"));
        }
        Ok(self.lower(who, &directions.list, directions.manner, scope))
    }

    fn lower(
        &mut self,
        who: Term,
        directions: &[Direction],
        manner: Manner,
        scope: &Scope,
    ) -> StepId {
        let steps = directions.iter().map(|direction| {
            self.add(match *direction {
                Direction::Pose(pose) => Step::Pose(who, pose, manner),
                Direction::Pause(least, most) => Step::Pause(least, most),
                Direction::Act(verb, object, to) => Step::Act(Action {
                    who,
                    verb,
                    object,
                    to,
                    manner,
                    forgiving: scope.forgiving,
                }),
            })
        });
        let steps = steps.collect();
        self.block(Order::Sequence, steps)
    }

    pub(super) fn dialogue(
        &mut self,
        item: &Item,
        cursor: &mut Cursor,
        scope: &Scope,
    ) -> Parsed<StepId> {
        let who = self.names.actor(cursor, scope)?;
        let directions = if cursor.eat("(") {
            self.directions(cursor, ")", scope)?
        } else {
            Directions::none()
        };
        cursor.expect(":", "ANA: Come in.")?;
        if cursor.eat("(") {
            let whole = cursor.rest().ends_with(')') && directions.list.is_empty();
            if !whole {
                return Err(item.at.error(
                    "directions go before the colon",
                    "write `ANA (quietly): Come in.`",
                ));
            }
            return self.staging_for(who, item, cursor, scope);
        }
        let wording = self.wording(who, directions.manner, item, cursor, scope)?;
        self.placeholders(wording, false, item)?;
        let (mut again, mut named) = (None, None);
        for child in &item.children {
            let mut cursor = child.cursor();
            let is_named = cursor.eat("named :");
            let slot = if is_named { &mut named } else { &mut again };
            if slot.is_some() || !(is_named || cursor.eat("again :")) {
                return Err(child.at.error(
                    "only one `again:` and one `named:` can stand under a line",
                    "join it to that line, or line it up with it and give it a speaker",
                ));
            }
            child.childless()?;
            let other =
                *slot.insert(self.wording(who, directions.manner, child, &mut cursor, scope)?);
            self.placeholders(other, is_named, child)?;
        }
        if directions.overlapping {
            match self
                .last_spoken
                .map(|step| &mut self.story.steps[step.index()])
            {
                Some(Step::Speak(before)) => before.overlapped = true,
                _ => {
                    return Err(item
                        .at
                        .error("there is no line to overlap", "put a spoken line before it"));
                }
            }
        }
        // Poses before the first action start with the words; the rest follow the action.
        let leading = directions
            .list
            .iter()
            .map_while(|direction| match direction {
                Direction::Pose(pose) => Some(*pose),
                _ => None,
            });
        let poses: Vec<_> = leading.collect();
        let alongside = &directions.list[poses.len()..];
        let Directions { to, unbroken, .. } = directions;
        let speak = self.add(Step::Speak(Speak {
            who,
            wording,
            again,
            named,
            to,
            poses,
            unbroken,
            overlapped: false,
            follow_ups: Vec::new(),
        }));
        self.last_spoken = Some(speak);
        if alongside.is_empty() {
            return Ok(speak);
        }
        let staging = self.lower(who, alongside, directions.manner, scope);
        Ok(self.block(Order::Together, vec![speak, staging]))
    }

    /// `{name}` stands in every `named:` form, and nowhere else.
    fn placeholders(&self, wording: Wording, is_named: bool, item: &Item) -> Parsed<()> {
        let line = self.story.line(wording.first);
        if line.is_named() == is_named && !line.text.replace(Line::NAME, "").contains(['{', '}']) {
            return Ok(());
        }
        Err(item.at.error(
            "`{name}` belongs in a `named:` form, and each of those needs it",
            "write the line without it, and `named: Come in, {name}.` under that",
        ))
    }

    /// The words of a line, with their marks and their ID.
    fn wording(
        &mut self,
        who: Term,
        manner: Manner,
        item: &Item,
        cursor: &mut Cursor,
        scope: &Scope,
    ) -> Parsed<Wording> {
        let (mut words, mut stresses, mut marks) = (Vec::<String>::new(), Vec::new(), Vec::new());
        let (mut point, mut id) = (None, None);
        while !cursor.is_done() {
            let at = cursor.here();
            if cursor.eat("^") {
                point = Some(words.len());
            } else if cursor.eat("[") {
                for direction in self.directions(cursor, "]", scope)?.list {
                    let Direction::Pose(pose) = direction else {
                        return Err(at.error(
                            "only looks, faces, gestures and cues can start at a word",
                            "move this into the `(...)` before the colon",
                        ));
                    };
                    marks.push((words.len(), pose));
                }
            } else if is_at_id(item, cursor) {
                if could_be_hashtag(item, cursor) {
                    self.problems.push(taken_for_id(cursor));
                }
                id = Some(line_id(cursor)?);
            } else {
                let word = cursor.take_while(|c| !" [^".contains(c));
                if word.starts_with('(') {
                    return Err(at.error(
                        "this direction would be spoken aloud",
                        "put it before the colon, or in `[...]` to start at this word",
                    ));
                }
                if word.contains('*') {
                    stresses.push(words.len());
                }
                let word = word.replace('*', "");
                match words.last_mut() {
                    // Punctuation after a mark belongs to the word before the mark.
                    Some(last) if word.chars().all(|c| ",.!?;:".contains(c)) => {
                        last.push_str(&word)
                    }
                    _ => words.push(word),
                }
            }
        }
        if !words
            .iter()
            .any(|word| word.contains(char::is_alphanumeric))
        {
            return Err(item.at.error(
                "this line has no words",
                "write what is said after the colon",
            ));
        }
        if words.len() > MOST_WORDS {
            return Err(item.at.error(
                format!("a line has at most {MOST_WORDS} words"),
                "split it into several lines",
            ));
        }
        let text = words.join(" ");
        let line = Line {
            has_id: id.is_some(),
            id: id.unwrap_or_else(|| format!("{}.~{}", scope.owner, self.story.lines.len())),
            speaker: CharacterId::from(0),
            text,
            manner,
            stresses,
            at: item.at.clone(),
            point: point.unwrap_or((words.len() as f32 * DEFAULT_POINT).ceil() as usize),
            marks,
        };
        let first = self.story.lines.len().into();
        if let Term::Fixed(Entity::Character(speaker)) = who {
            self.story.lines.push(Line { speaker, ..line });
            return Ok(Wording {
                first,
                per_character: false,
            });
        }
        for (index, name) in self.names.characters.iter().enumerate() {
            self.story.lines.push(Line {
                speaker: index.into(),
                id: format!("{}.{name}", line.id),
                ..line.clone()
            });
        }
        Ok(Wording {
            first,
            per_character: true,
        })
    }
}

/// Whether the rest of the line is its ID. `#1` and `#blessed!` are words.
fn is_at_id(item: &Item, cursor: &Cursor) -> bool {
    let Some(tag) = cursor.rest().strip_prefix('#') else {
        return false;
    };
    let closes_sentence = tag.ends_with(['!', '?', ',', '"', '\'']) && !is_set_apart(item, cursor);
    !tag.contains(' ') && !tag.starts_with(char::is_numeric) && !closes_sentence
}

/// Whether the rest of the line has two spaces before it, as an ID has when the program writes it.
fn is_set_apart(item: &Item, cursor: &Cursor) -> bool {
    item.text
        .strip_suffix(cursor.rest())
        .is_some_and(|words| words.ends_with("  "))
}

/// Whether what is read as an ID may be meant as a word: it is not set apart, nor shaped like `#photo.030`.
fn could_be_hashtag(item: &Item, cursor: &Cursor) -> bool {
    !is_set_apart(item, cursor) && !cursor.rest().trim_end_matches('.').contains('.')
}

fn taken_for_id(cursor: &Cursor) -> Diagnostic {
    let tag = cursor.rest();
    cursor.here().warning(
        format!("`{tag}` is taken for this line's ID, and is not spoken"),
        format!("to have it spoken, write an ID after it: `{tag}  #line.010`; to keep the ID, put two spaces before it"),
    )
}

/// An ID names a recording's file, so it may hold nothing that leads out of the folder.
fn line_id(cursor: &mut Cursor) -> Parsed<String> {
    let at = cursor.here();
    let id = cursor.take_rest()[1..].to_lowercase();
    let allowed = |c: char| c.is_alphanumeric() || "_.-".contains(c);
    if id.starts_with(char::is_alphanumeric) && id.chars().all(allowed) && id.len() <= MOST_ID_CHARS
    {
        return Ok(id);
    }
    Err(at.error(
        "this is not a usable line ID",
        "remove it, and let `nightcap ids` write one",
    ))
}

//! Reads what follows a speaker's colon: the words, the marks among them, and the line's ID.

use crate::diagnostic::{Diagnostic, Location};
use crate::language::compiler::Compiler;
use crate::language::names::Scope;
use crate::language::syntax::{Cursor, Item, Parsed};
use crate::story::{Entity, Line, Term, WordPose, Wording};
use crate::units::CharacterId;
use crate::vocabulary::Manner;

/// Without a `^`, a line has made its point after this share of its words.
const DEFAULT_POINT: f32 = 0.75;
const MOST_WORDS: usize = 60;
const MOST_ID_CHARS: usize = 80;

#[derive(Default)]
struct WrittenLine {
    words: Vec<String>,
    stresses: Vec<usize>,
    marks: Vec<WordPose>,
    point: Option<usize>,
    id: Option<String>,
}

impl WrittenLine {
    fn add_word(&mut self, word: &str, at: &Location) -> Parsed<()> {
        if word.starts_with('(') {
            let help = "put it before the colon, or in `[...]` to start at this word";
            return Err(at.error("this direction would be spoken aloud", help));
        }
        if word.contains('*') {
            self.stresses.push(self.words.len());
        }
        let word = word.replace('*', "");
        let is_punctuation = word.chars().all(|c| ",.!?;:".contains(c));
        match self.words.last_mut() {
            // Punctuation after a mark belongs to the word before the mark.
            Some(last) if is_punctuation => last.push_str(&word),
            _ => self.words.push(word),
        }
        Ok(())
    }

    fn check_length(&self, at: &Location) -> Parsed<()> {
        let is_speakable = |word: &String| word.contains(char::is_alphanumeric);
        if !self.words.iter().any(is_speakable) {
            return Err(at.error(
                "this line has no words",
                "write what is said after the colon",
            ));
        }
        if self.words.len() > MOST_WORDS {
            let message = format!("a line has at most {MOST_WORDS} words");
            return Err(at.error(message, "split it into several lines"));
        }
        Ok(())
    }
}

impl Compiler {
    /// Adds the line to the story: once for a named speaker, and for a parameter once in each voice.
    pub(super) fn wording(
        &mut self,
        who: Term,
        manner: Manner,
        item: &Item,
        cursor: &mut Cursor,
        scope: &Scope,
    ) -> Parsed<Wording> {
        let written = self.written_line(item, cursor, scope)?;
        let first = self.story.lines.len();
        let default_point = (written.words.len() as f32 * DEFAULT_POINT).ceil() as usize;
        let line = Line {
            has_id: written.id.is_some(),
            id: written
                .id
                .unwrap_or_else(|| format!("{}.~{first}", scope.owner)),
            speaker: CharacterId::from(0),
            text: written.words.join(" "),
            manner,
            stresses: written.stresses,
            at: item.at.clone(),
            point: written.point.unwrap_or(default_point),
            marks: written.marks,
        };
        let per_character = if let Term::Fixed(Entity::Character(speaker)) = who {
            self.story.lines.push(Line { speaker, ..line });
            false
        } else {
            self.add_in_every_voice(&line);
            true
        };
        Ok(Wording {
            first: first.into(),
            per_character,
        })
    }

    fn add_in_every_voice(&mut self, line: &Line) {
        for (index, name) in self.names.characters.iter().enumerate() {
            self.story.lines.push(Line {
                speaker: index.into(),
                id: format!("{}.{name}", line.id),
                ..line.clone()
            });
        }
    }

    fn written_line(
        &mut self,
        item: &Item,
        cursor: &mut Cursor,
        scope: &Scope,
    ) -> Parsed<WrittenLine> {
        let mut line = WrittenLine::default();
        while !cursor.is_done() {
            let at = cursor.here();
            let word = line.words.len();
            if cursor.eat("^") {
                line.point = Some(word);
            } else if cursor.eat("[") {
                for direction in self.directions(cursor, "]", scope)?.list {
                    let pose = direction.pose().ok_or_else(|| not_at_a_word(&at))?;
                    line.marks.push(WordPose { word, pose });
                }
            } else if is_at_id(item, cursor) {
                if could_be_hashtag(item, cursor) {
                    self.problems.push(taken_for_id(cursor));
                }
                line.id = Some(read_id(cursor)?);
            } else {
                line.add_word(cursor.take_while(|c| !" [^".contains(c)), &at)?;
            }
        }
        line.check_length(&item.at)?;
        Ok(line)
    }
}

fn not_at_a_word(at: &Location) -> Diagnostic {
    at.error(
        "only looks, faces, gestures and cues can start at a word",
        "move this into the `(...)` before the colon",
    )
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
    let before = item.text.strip_suffix(cursor.rest());
    before.is_some_and(|words| words.ends_with("  "))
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
fn read_id(cursor: &mut Cursor) -> Parsed<String> {
    let at = cursor.here();
    let id = cursor.take_rest()[1..].to_lowercase();
    let is_allowed = |c: char| c.is_alphanumeric() || "_.-".contains(c);
    let is_plain = id.starts_with(char::is_alphanumeric) && id.chars().all(is_allowed);
    if is_plain && id.len() <= MOST_ID_CHARS {
        return Ok(id);
    }
    let help = "remove it, and let `nightcap ids` write one";
    Err(at.error("this is not a usable line ID", help))
}

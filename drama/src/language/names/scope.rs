//! The names that only part of a story has.

use crate::language::syntax::{Cursor, Parsed};
use crate::story::MOST_PARAMETERS;
use crate::units::BeatId;

/// The parameters of a reply, in the order of `ReplySlot`.
const REPLY_PARAMETERS: [&str; 4] = ["target", "other", "thing", "place"];

/// Where a line is written, as far as that changes its meaning.
#[derive(Clone, Default)]
pub(crate) struct Scope {
    pub parameters: Vec<String>,
    pub beat: Option<BeatId>,
    /// Staging that fails does not fail what it is written in.
    pub forgiving: bool,
    /// Lines without an ID get one that starts with this.
    pub owner: String,
}

impl Scope {
    pub fn owned_by(owner: &str) -> Scope {
        Scope {
            owner: owner.to_owned(),
            ..Scope::default()
        }
    }

    pub fn forgiving(self) -> Scope {
        Scope {
            forgiving: true,
            ..self
        }
    }

    /// The same place, with the parameters that a reply to the visitor has.
    pub fn for_a_reply(&self) -> Scope {
        Scope {
            parameters: REPLY_PARAMETERS.map(String::from).to_vec(),
            ..self.clone()
        }
    }

    pub fn parameter_names(&self) -> impl Iterator<Item = &str> {
        self.parameters.iter().map(String::as_str)
    }
}

/// `(host, helper)`, or nothing.
pub(crate) fn read_parameters(cursor: &mut Cursor) -> Parsed<Vec<String>> {
    if !cursor.eat("(") || cursor.eat(")") {
        return Ok(Vec::new());
    }
    let at = cursor.here();
    let names = cursor.list(|cursor| Ok(cursor.name("a parameter's name")?.text))?;
    cursor.expect(")", "behaviour fetch(who, what)")?;
    if names.len() > MOST_PARAMETERS {
        let message = format!("a behaviour has at most {MOST_PARAMETERS} parameters");
        return Err(at.error(message, "split it in two"));
    }
    Ok(names)
}

//! Reads a story's vocabulary: word classes, topics, rewrites, and words that are hard to hear or say.

use super::patterns::{PatternReader, TEMPLATE_OPTIONS, join_continuations};
use crate::language::compiler::Compiler;
use crate::language::syntax::{Cursor, Item, Parsed};
use crate::names::Topic;
use crate::story::hearing::{Pattern, Rewrite, TopicWords};

impl Compiler {
    /// `words NAME = PATTERN` or `meaning NAME = PATTERN, OPTIONS`. Further ones of a name add to it.
    pub(super) fn class(&mut self, item: &Item) -> Parsed<()> {
        let whole = join_continuations(item);
        let (_, mut cursor) = whole.head();
        let name = cursor.word().unwrap_or_default();
        let Some(class) = self.names.classes.get::<usize>(&name) else {
            return Ok(());
        };
        cursor.expect("=", "words lovely = lovely | beautiful")?;
        let mut reader = PatternReader::new(&self.names);
        let mut template = reader.template(&mut cursor)?;
        while cursor.eat(",") {
            if !reader.template_option(&mut cursor, &mut template)? {
                return Err(cursor
                    .name("an option")?
                    .unknown("option", TEMPLATE_OPTIONS));
            }
        }
        self.story.hearing.classes[class].forms.push(template);
        self.unchecked
            .classes
            .entry(class)
            .or_insert(item.at.clone());
        cursor.end().and(check_all_joined(&whole))
    }

    /// `topic NAME = PATTERN`, or `topic NAME` for one that only its name raises.
    pub(super) fn topic(&mut self, item: &Item) -> Parsed<()> {
        let whole = join_continuations(item);
        let (_, mut cursor) = whole.head();
        let name = cursor.word().unwrap_or_default();
        let written = cursor.after("=", |cursor| {
            PatternReader::new(&self.names).pattern(cursor)
        })?;
        self.story.hearing.topics.push(TopicWords {
            topic: Topic::from_word(&name),
            pattern: written.unwrap_or_else(|| Pattern::of_name(&name)),
        });
        self.unchecked.first_topic.get_or_insert(item.at.clone());
        cursor.end().and(check_all_joined(&whole))
    }

    /// `dunno | i dunno = i do not know`, after `rewrite`.
    pub(super) fn rewrite(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let at = cursor.here();
        let left_side = cursor.take_while(|c| c != '=');
        cursor.expect("=", "rewrite gonna = going to")?;
        let forms: Vec<_> = left_side.split('|').map(lower_case_words).collect();
        if forms.iter().any(Vec::is_empty) {
            let help = "write it like `rewrite gonna = going to`";
            return Err(at.error("there are no words to rewrite", help));
        }
        let replacement = lower_case_words(cursor.take_rest());
        for from in forms {
            let to = replacement.clone();
            self.story.hearing.rewrites.push(Rewrite { from, to });
        }
        Ok(())
    }

    /// What follows `expect`.
    pub(super) fn expected_words(&mut self, cursor: &mut Cursor) {
        let listed = cursor.take_rest().split(',').map(str::trim);
        let words = listed.filter(|word| !word.is_empty()).map(String::from);
        self.story.hearing.expected.extend(words);
    }

    /// What follows `pronounce`.
    pub(super) fn pronunciation(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let word = cursor.take_while(|c| c != ' ' && c != '=').to_lowercase();
        cursor.expect("=", "pronounce Siobhan = ʃɪvˈɔn")?;
        if word.is_empty() || cursor.is_done() {
            let help = "write it like `pronounce Siobhan = ʃɪvˈɔn`";
            return Err(cursor.expected("a word and its phonemes", help));
        }
        let phonemes = cursor.take_rest().trim_matches('/').to_owned();
        self.story.pronunciations.push((word, phonemes));
        Ok(())
    }
}

fn lower_case_words(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_lowercase).collect()
}

fn check_all_joined(whole: &Item) -> Parsed<()> {
    match whole.children.first() {
        Some(child) => Err(child
            .at
            .error("this line continues nothing", "start it with `|`")),
        None => Ok(()),
    }
}

//! Splits a file into lines, nested by their indentation.

use super::cursor::{Cursor, Parsed};
use crate::diagnostic::{Diagnostic, Location, Source};

const MOST_DEPTH: usize = 24;
const MOST_LINE_CHARS: usize = 4000;

/// One line, and the lines indented under it.
#[derive(Clone, Debug)]
pub(crate) struct Item {
    /// Without indentation or comment.
    pub text: String,
    pub at: Location,
    pub children: Vec<Item>,
}

impl Item {
    pub fn cursor(&self) -> Cursor<'_> {
        Cursor::new(&self.text, &self.at)
    }

    /// The first word, in lower case, and a cursor after it.
    pub fn head(&self) -> (String, Cursor<'_>) {
        let mut cursor = self.cursor();
        let keyword = cursor.word().unwrap_or_default();
        (keyword, cursor)
    }

    /// The first word, in lower case.
    pub fn keyword(&self) -> String {
        self.cursor().word().unwrap_or_default()
    }

    pub fn starts_with(&self, phrase: &str) -> bool {
        self.cursor().eat(phrase)
    }

    /// Whether the line is this phrase and nothing more.
    pub fn is(&self, phrase: &str) -> bool {
        let mut cursor = self.cursor();
        cursor.eat(phrase) && cursor.is_done()
    }

    /// The same line, with others under it.
    pub fn with_children(&self, children: Vec<Item>) -> Item {
        Item {
            text: self.text.clone(),
            at: self.at.clone(),
            children,
        }
    }

    /// Refuses a second line under this one that starts with the same one of these phrases.
    pub fn at_most_once(&self, phrases: &[&str]) -> Parsed<()> {
        for phrase in phrases {
            let mut lines = self
                .children
                .iter()
                .filter(|child| child.starts_with(phrase));
            if let Some(second) = lines.nth(1) {
                let message = format!("there is already one `{phrase}` here");
                return Err(second.at.error(message, "merge the two"));
            }
        }
        Ok(())
    }

    /// Refuses any line under this one.
    pub fn childless(&self) -> Parsed<()> {
        match self.children.first() {
            Some(child) => Err(child.at.error(
                "this line is indented under a line that holds nothing",
                "line it up with the line above",
            )),
            None => Ok(()),
        }
    }
}

/// Where a line's comment starts: at `//`, or at a `#` that opens the line or stands alone.
/// After a colon, where it may be spoken, a `#` needs two spaces before it.
pub(crate) fn comment_start(text: &str) -> usize {
    let content = text.trim_start();
    if content.starts_with('#') || content.starts_with("//") {
        return 0;
    }
    let unspoken = text.find(" # ").filter(|at| !text[..*at].contains(':'));
    let marks = [" //", "\t//", "  # ", "\t# "];
    let marked = marks.into_iter().filter_map(|mark| text.find(mark));
    marked.chain(unspoken).min().unwrap_or(text.len())
}

/// The file's unindented lines, each with those under it.
pub(crate) fn outline(source: &Source, problems: &mut Vec<Diagnostic>) -> Vec<Item> {
    let mut tree = Tree::default();
    for mut at in source.lines() {
        let text = at.text[..comment_start(&at.text)].trim().to_owned();
        at.width = text.chars().count();
        if !text.is_empty() {
            let item = Item {
                text,
                at,
                children: Vec::new(),
            };
            problems.extend(tree.add(item).err());
        }
    }
    tree.close_from(0);
    tree.top
}

#[derive(Default)]
struct Tree {
    top: Vec<Item>,
    /// The lines that may still get children, the outermost first.
    open: Vec<Item>,
}

impl Tree {
    /// A line that is only indented wrongly is kept, so that its names are known.
    fn add(&mut self, item: Item) -> Parsed<()> {
        let at = item.at.clone();
        if at.width > MOST_LINE_CHARS {
            let message = format!("this line is longer than {MOST_LINE_CHARS} characters");
            return Err(at.error(message, "split it"));
        }
        self.close_from(at.column);
        if self.open.len() >= MOST_DEPTH {
            let message = format!("this line is nested more than {MOST_DEPTH} deep");
            return Err(at.error(message, "move the inner part into a behaviour"));
        }
        let first_sibling = self.innermost_list().first();
        let lines_up = first_sibling.is_none_or(|first| first.at.column == at.column);
        self.open.push(item);
        if lines_up {
            return Ok(());
        }
        let help = "indent it as its neighbours are";
        Err(at.error("this line lines up with none above it", help))
    }

    /// Closes the open lines that start at this column or further in.
    fn close_from(&mut self, column: usize) {
        while let Some(item) = self.open.pop_if(|item| item.at.column >= column) {
            self.innermost_list().push(item);
        }
    }

    fn innermost_list(&mut self) -> &mut Vec<Item> {
        match self.open.last_mut() {
            Some(parent) => &mut parent.children,
            None => &mut self.top,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hash_is_spoken_after_a_colon_unless_it_is_set_apart() {
        assert_eq!(comment_start("flag met # why"), 8);
        assert_eq!(comment_start("ANA: Press # now"), 16);
        assert_eq!(comment_start("ANA: Hello  # why"), 10);
    }

    #[test]
    fn a_line_that_is_out_of_line_is_reported_and_kept() {
        let mut problems = Vec::new();
        let items = outline(&Source::new("test", "a\n    b\n  c\nd\n"), &mut problems);
        assert_eq!(items.len(), 2);
        assert_eq!(items[0].children.len(), 2);
        assert_eq!(problems.len(), 1);
        assert_eq!(problems[0].at.line, 3);
    }
}

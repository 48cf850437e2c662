//! Makes sure that matching a word class or a topic never leads back to itself.

use crate::diagnostic::Diagnostic;
use crate::language::compiler::Unchecked;
use crate::story::hearing::{Hearing, Pattern};

const MOST_CLASS_DEPTH: usize = 16;
/// The classes that every topic may be matched by.
const PRONOUN_CLASSES: [&str; 2] = ["it_words", "that_words"];

pub(super) fn circular_class(hearing: &Hearing, unchecked: &Unchecked) -> Option<Diagnostic> {
    let uses = classes_used(hearing);
    // After each round, a class is grounded if it is no more than that many classes deep.
    let mut is_grounded = vec![false; uses.len()];
    for _ in 0..MOST_CLASS_DEPTH {
        let all_grounded = |inner: &Vec<usize>| inner.iter().all(|class| is_grounded[*class]);
        is_grounded = uses.iter().map(all_grounded).collect();
    }

    let help = "write the words out in one of them";
    if !is_grounded[hearing.classes.len()] {
        let first_class = unchecked.classes.values().next();
        let at = unchecked.first_topic.as_ref().or(first_class)?;
        let message = "the topics' words are made of a topic, or of a class that is made of itself";
        return Some(at.error(message, help));
    }
    let class = is_grounded.iter().position(|grounded| !grounded)?;
    let name = &hearing.classes[class].name;
    let message =
        format!("`{name}` is made of itself, or of classes more than {MOST_CLASS_DEPTH} deep");
    Some(unchecked.classes.get(&class)?.error(message, help))
}

/// For each class, those that it is made of. All the topics together count as one more, after the real ones.
fn classes_used(hearing: &Hearing) -> Vec<Vec<usize>> {
    let all_topics = hearing.classes.len();
    let mut uses = vec![Vec::new(); all_topics + 1];
    for (index, class) in hearing.classes.iter().enumerate() {
        for form in &class.forms {
            for pattern in form.vetoes.iter().chain([&form.pattern]) {
                collect_classes(pattern, all_topics, &mut uses[index]);
            }
        }
        if PRONOUN_CLASSES.contains(&class.name.as_str()) {
            uses[all_topics].push(index);
        }
    }
    for words in &hearing.topics {
        collect_classes(&words.pattern, all_topics, &mut uses[all_topics]);
    }
    uses
}

fn collect_classes(pattern: &Pattern, all_topics: usize, found: &mut Vec<usize>) {
    match pattern {
        Pattern::Class(class) => found.push(*class),
        Pattern::Topic { .. } => found.push(all_topics),
        Pattern::Optional(inner) | Pattern::Unless(inner) => {
            collect_classes(inner, all_topics, found)
        }
        Pattern::Sequence(parts) | Pattern::Either(parts) => {
            for part in parts {
                collect_classes(part, all_topics, found);
            }
        }
        _ => {}
    }
}

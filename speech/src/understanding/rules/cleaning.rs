//! Makes of text the words that the rules see: no typing errors, contractions, fillers or repeats.

use crate::understanding::matching::{Chart, Grammar, MOST_WORDS, Special};
use crate::understanding::text::{Break, Speller, Word, drop_repeats, split};

/// A speller that mends toward the story's patterns, rewrites and names.
pub(super) fn speller_for(grammar: &Grammar) -> Speller {
    let cast = grammar.story.characters.iter();
    let names = cast.flat_map(|character| character.aliases.iter().chain([&character.id]));
    let of_patterns = grammar.lexicon.words();
    let of_rewrites = grammar.rewrites.first_words();
    Speller::new(of_patterns.chain(of_rewrites).chain(names).cloned())
}

/// The words, mended and rewritten. Symbols that no rewrite has made a word are left out.
pub(super) fn spelled_words(grammar: &Grammar, speller: &Speller, text: &str) -> Vec<Word> {
    let is_inflection = |word: &str| grammar.lexicon.is_inflection(word);
    let mut words = split(text);
    for word in &mut words {
        if let Some(mended) = speller.mend(&word.text, is_inflection) {
            word.text = mended;
        }
    }
    let mut words = grammar.rewrites.apply(&words);
    words.retain(|word| word.text.contains(char::is_alphanumeric));
    words
}

/// The same without repeats, and without fillers unless nothing else was said.
pub(super) fn clean_words(grammar: &Grammar, speller: &Speller, text: &str) -> Vec<Word> {
    let spelled = spelled_words(grammar, speller, text);
    let runs = spelled.chunks(MOST_WORDS);
    let mut words: Vec<Word> = runs.flat_map(|run| without_fillers(grammar, run)).collect();
    if words.is_empty() {
        words = spelled;
    }
    drop_repeats(&mut words);
    words
}

/// Commas round a filler go with it, but the start of a sentence stays one.
fn without_fillers(grammar: &Grammar, run: &[Word]) -> Vec<Word> {
    let fillers = Chart::bare(grammar, run).covered(Special::Filler);
    let mut kept = Vec::new();
    // What the fillers since the last kept word amount to.
    let mut skipped = Break::None;
    for (at, word) in run.iter().enumerate() {
        if fillers.contains(at) {
            skipped = skipped.max(word.before).max(Break::Soft);
            continue;
        }
        let before = match (skipped, word.before) {
            (Break::Hard, _) => Break::Hard,
            (Break::Soft, Break::Soft) => Break::None,
            (_, own) => own,
        };
        kept.push(Word {
            before,
            ..word.clone()
        });
        skipped = Break::None;
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::understanding::test_story::story_with;

    fn cleaned(text: &str) -> Vec<Word> {
        let grammar = Grammar::new(story_with("rewrite don't = do not"));
        clean_words(&grammar, &speller_for(&grammar), text)
    }

    #[test]
    fn a_filler_takes_its_commas_with_it() {
        assert_eq!(cleaned("I, um, I don't"), split("I do not"));
    }

    #[test]
    fn a_filler_leaves_the_start_of_its_sentence() {
        assert_eq!(cleaned("Yes. Um, no"), split("Yes. No"));
    }

    #[test]
    fn a_filler_stays_if_nothing_else_was_said() {
        assert_eq!(cleaned("ummm"), split("um"));
    }
}

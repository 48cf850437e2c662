//! For tests: a story with two characters, a book, a shelf, and a little English.

use std::sync::Arc;

use nightcap_drama::{Act, Context, Draft, PromptId, Source, Story};

use super::context::{Interpreter, Models};
use super::rules::Understander;
use crate::models::embedding_cache::EmbeddingCache;

const PRELUDE: &str = "language 1
story Test
character ANA
  pronouns she
character BEN
  pronouns he
ending the_end
  body
    ANA: Good night.

words filler = um
words conjunction = but
words negator = not | never
words opener = oh
words before_a_name = love
words i_words = i | me | my
words you_words = you
words she_words = she | her
words he_words = he | him
words it_words = it
words wh = why | what
words plain_answer = yes | no, alone
hear agree = yes
hear disagree = no
hear ask = ^ <wh>
";

const CARE_RULES: &str = "
hear distress = i can not breathe, with kind unwell
hear all_right = i am fine
act all_right
";

/// The story, with more declarations after its own.
pub fn story_with(declarations: &str) -> Arc<Story> {
    let set = serde_json::json!({
        "format": 1,
        "height": 2.7,
        "visitor": { "at": [0.0, 2.0], "facing": 180.0 },
        "room": [{ "name": "living_room", "area": [-3.0, -3.0, 3.0, 3.0] }],
        "piece": [
            { "name": "shelf", "model": "box", "at": [1.0, 0.0, -2.8], "size": [1.0, 1.0, 0.3] },
            {
                "name": "book", "kind": "prop", "model": "box",
                "at": [1.0, 1.0, -2.8], "size": [0.1, 0.1, 0.1],
            },
        ],
    });
    let text = format!("{PRELUDE}{declarations}\n");
    let mut draft = Draft::default();
    draft.add(&Source::new("test.story", text));
    let compiled = draft.compile(serde_json::from_value(set).unwrap());
    let Some(story) = compiled.story else {
        panic!("{:#?}", compiled.problems);
    };
    story.into()
}

/// Its rules, without a sentence model.
pub fn rules_with(declarations: &str) -> Understander {
    Understander::new(story_with(declarations))
}

/// Its interpreter, without either model.
pub fn interpreter_with(declarations: &str) -> Interpreter {
    let models = Models {
        care: rules_with(CARE_RULES).into(),
        sentences: None,
        pairs: None,
    };
    let mut cache = EmbeddingCache::default();
    Interpreter::new(story_with(declarations), models, &mut cache).unwrap()
}

/// A moment at which the story's first prompts are on offer.
pub fn offering(prompts: usize) -> Context {
    Context {
        offers: (0..prompts).map(PromptId::from).collect(),
        ..Context::default()
    }
}

/// What its rules make of the text.
pub fn acts_in(declarations: &str, text: &str) -> Vec<String> {
    written(&rules_with(declarations).understand(text).acts)
}

/// Acts as a story writes them.
pub fn written(acts: &[Act]) -> Vec<String> {
    acts.iter().map(Act::to_string).collect()
}

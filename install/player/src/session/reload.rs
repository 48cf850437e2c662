//! Changes to a story that a writer has just edited, in the middle of a visit.
//!
//! The reader replays the visit with the new story. Frames go on meanwhile, but the old story
//! stands still, so that the two meet at the same moment.

use std::sync::Arc;

use anyhow::Result;
use nightcap_drama::Visit;
use nightcap_playable::story::PlayableStory;

use super::effect::Effect;
use super::replay::{Bookmark, Replay, Replayed};
use super::state::Session;

impl Session {
    pub(super) fn take_edit(&mut self, edited: Result<Arc<PlayableStory>>) {
        self.notices.remove_lasting();
        match edited {
            Ok(playable) => self.start_replay(playable),
            Err(error) => self.keep_old_story(&error),
        }
    }

    pub(super) fn take_replay(&mut self, replayed: Replayed) {
        if replayed.until != self.bookmark() {
            // Another visit has begun, or an earlier replay has let this one go on.
            return self.start_replay(replayed.playable);
        }
        match replayed.visit {
            Ok(visit) => self.switch_story(replayed.playable, visit),
            Err(error) => self.keep_old_story(&error),
        }
        for words in self.words_after_replay.take().unwrap_or_default() {
            self.say(words);
        }
    }

    pub(super) fn is_replaying(&self) -> bool {
        self.words_after_replay.is_some()
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark {
            visit: self.key.visit,
            time: self.visit().now(),
        }
    }

    fn start_replay(&mut self, playable: Arc<PlayableStory>) {
        self.words_after_replay.get_or_insert_default();
        let replay = Replay {
            playable,
            options: self.visit().options().clone(),
            perceptions: self.live.perceptions_to_replay(),
            until: self.bookmark(),
        };
        self.effects.push(Effect::Replay(replay.into()));
    }

    fn switch_story(&mut self, playable: Arc<PlayableStory>, replayed: Visit) {
        let name = replayed.options().name.clone();
        self.live.switch_to(playable.clone(), replayed);
        self.stories = vec![playable.clone()];
        // Whatever names a line or a prompt of the old story is of no more use.
        self.epoch += 1;
        self.brief_reader();
        self.effects.extend([
            Effect::Sound(self.soundtrack.start_afresh()),
            Effect::RecordNamedLines(playable.clone(), name),
            Effect::ListenFor(playable),
        ]);
        self.tell("The story is reloaded, and replayed to this moment.");
    }

    fn keep_old_story(&mut self, error: &anyhow::Error) {
        self.tell(format!("The old story plays on.\n{error:#}"));
    }
}

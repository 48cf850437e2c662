//! Short messages over the picture, which go away by themselves.

const SHOWN_SECONDS: f32 = 7.0;

struct Notice {
    text: String,
    /// `None` for one that stays.
    seconds_left: Option<f32>,
}

/// The notices on show, oldest first.
#[derive(Default)]
pub(super) struct Notices(Vec<Notice>);

impl Notices {
    /// A notice of several lines lists a broken story's errors, so it stays until they are mended.
    pub fn show(&mut self, text: String) {
        let stays = text.contains('\n');
        let seconds_left = (!stays).then_some(SHOWN_SECONDS);
        self.0.push(Notice { text, seconds_left });
    }

    pub fn age(&mut self, seconds: f32) {
        self.0.retain_mut(|notice| {
            let Some(seconds_left) = &mut notice.seconds_left else {
                return true;
            };
            *seconds_left -= seconds;
            *seconds_left > 0.0
        });
    }

    /// Takes down those that would not go by themselves.
    pub fn remove_lasting(&mut self) {
        self.0.retain(|notice| notice.seconds_left.is_some());
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|notice| notice.text.as_str())
    }
}

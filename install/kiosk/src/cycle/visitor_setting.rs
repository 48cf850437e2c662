//! A setting that staff make for one visitor, such as Seated, and the rule for when it goes back to
//! usual.

use crate::outcome::Outcome;

/// Staff who press Reset this soon after making a setting meant it for the next visitor.
const FRESH_SECONDS: f32 = 60.0;

#[derive(Clone, Copy)]
enum Usage {
    /// Nobody has been at the station since it was made.
    Waiting,
    /// Someone has been there, and has had this many seconds of a story with it.
    Begun(f32),
    /// A visitor has had the use of it.
    Spent,
}

/// Whether something is switched on for the visitor who is at the station, or for the next.
pub struct VisitorSetting {
    usual: bool,
    value: bool,
    usage: Usage,
}

impl VisitorSetting {
    /// It starts at the venue's own value.
    pub fn new(usual: bool) -> VisitorSetting {
        VisitorSetting {
            usual,
            value: usual,
            usage: Usage::Spent,
        }
    }

    /// Staff have made the setting.
    pub fn set(&mut self, value: bool) {
        self.value = value;
        self.usage = Usage::Waiting;
    }

    /// Someone is at the station, and has played this much more of a story.
    pub fn use_for(&mut self, story_seconds: f32) {
        self.usage = match self.usage {
            Usage::Waiting => Usage::Begun(story_seconds),
            Usage::Begun(seconds) if seconds < FRESH_SECONDS => {
                Usage::Begun(seconds + story_seconds)
            }
            Usage::Begun(_) | Usage::Spent => Usage::Spent,
        };
    }

    /// A story has begun or ended with this setting, so it was that visitor's.
    pub fn spend(&mut self) {
        self.usage = Usage::Spent;
    }

    /// A visit is over. Returns the value for the next one.
    pub fn after(&mut self, outcome: Outcome) -> bool {
        match (self.usage, outcome) {
            (Usage::Waiting, _) | (Usage::Begun(_), Outcome::Reset) => self.usage = Usage::Waiting,
            (Usage::Begun(_) | Usage::Spent, _) => *self = VisitorSetting::new(self.usual),
        }
        self.value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticked_and_used_for(seconds: usize) -> VisitorSetting {
        let mut setting = VisitorSetting::new(false);
        setting.set(true);
        for _ in 0..seconds {
            setting.use_for(1.0);
        }
        setting
    }

    #[test]
    fn a_setting_for_the_next_visitor_reaches_them_and_nobody_after() {
        for (seconds, outcome) in [
            (0, Outcome::Left),
            (0, Outcome::Finished),
            (10, Outcome::Reset),
        ] {
            let mut setting = ticked_and_used_for(seconds);
            assert!(setting.after(outcome));
            setting.spend();
            assert!(!setting.after(Outcome::Reset));
        }
    }

    #[test]
    fn a_setting_for_this_visitor_leaves_with_them() {
        assert!(!ticked_and_used_for(10).after(Outcome::Left));
        assert!(!ticked_and_used_for(300).after(Outcome::Reset));
    }
}

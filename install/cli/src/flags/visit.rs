//! The flags of every command that plays a visit.

use clap::Args;
use nightcap_drama::{Pronouns, Role};

use super::values::{minutes, pronouns, role};

/// The help of every argument that names a story.
pub const STORY_HELP: &str = "A built-in story's name, or a story's folder";

#[derive(Args, Default)]
pub struct VisitArguments {
    /// The same seed and the same visitor give the same story
    #[arg(long)]
    seed: Option<u64>,
    /// Fit the story to this time
    #[arg(long, value_parser = minutes)]
    minutes: Option<f32>,
    /// The part that the visitor plays; the story's usual one if left out
    #[arg(long, value_name = "guest|spectator|director", value_parser = role)]
    role: Option<Role>,
    /// The visitor's name, which the characters will use
    #[arg(long)]
    name: Option<String>,
    /// The visitor's pronouns, which a story can test
    #[arg(long, value_name = "she|he|they", value_parser = pronouns)]
    pronouns: Option<Pronouns>,
    /// Play for a young audience: no alcohol is offered, and kisses and flirting are turned aside
    #[arg(long)]
    young: bool,
    /// Wait twice as long for answers
    #[arg(long)]
    longer_waits: bool,
    /// Start at this beat
    #[arg(long, value_name = "BEAT")]
    from: Option<String>,
}

impl From<VisitArguments> for nightcap_playable::visit_options::VisitOptions {
    fn from(flags: VisitArguments) -> Self {
        Self {
            seed: flags.seed,
            minutes: flags.minutes,
            role: flags.role,
            name: flags.name,
            pronouns: flags.pronouns,
            young: flags.young,
            longer_waits: flags.longer_waits,
            from: flags.from,
        }
    }
}

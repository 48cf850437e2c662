//! The movements that are tried, and what each should be read as.

use nightcap_drama::ActName;

/// A gesture, or something that is easily taken for one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Movement {
    Hug,
    HugWithHandsLost,
    OneArmedHug,
    HandOnShoulder,
    Pat,
    Kiss,
    Shove,
    Knock,
    Wave,
    Nod,
    Shake,
    Point,
    WalkPast,
    TalkWithHands,
    ReachBehind,
    LeanInToListen,
    LookBetweenHosts,
    GlanceAtFeet,
    HandOnDoor,
    StandClose,
}

impl Movement {
    /// In the order in which they are tried.
    pub const ALL: [Movement; 20] = [
        Movement::Hug,
        Movement::HugWithHandsLost,
        Movement::OneArmedHug,
        Movement::HandOnShoulder,
        Movement::Pat,
        Movement::Kiss,
        Movement::Shove,
        Movement::Knock,
        Movement::Wave,
        Movement::Nod,
        Movement::Shake,
        Movement::Point,
        Movement::WalkPast,
        Movement::TalkWithHands,
        Movement::ReachBehind,
        Movement::LeanInToListen,
        Movement::LookBetweenHosts,
        Movement::GlanceAtFeet,
        Movement::HandOnDoor,
        Movement::StandClose,
    ];

    /// As the figures give it.
    pub fn name(self) -> &'static str {
        match self {
            Movement::Hug => "hug",
            Movement::HugWithHandsLost => "hug_with_hands_lost",
            Movement::OneArmedHug => "one_armed_hug",
            Movement::HandOnShoulder => "hand_on_shoulder",
            Movement::Pat => "pat",
            Movement::Kiss => "kiss",
            Movement::Shove => "shove",
            Movement::Knock => "knock",
            Movement::Wave => "wave",
            Movement::Nod => "nod",
            Movement::Shake => "shake",
            Movement::Point => "point",
            Movement::WalkPast => "walk_past",
            Movement::TalkWithHands => "talk_with_hands",
            Movement::ReachBehind => "reach_behind",
            Movement::LeanInToListen => "lean_in_to_listen",
            Movement::LookBetweenHosts => "look_between_hosts",
            Movement::GlanceAtFeet => "glance_at_feet",
            Movement::HandOnDoor => "hand_on_door",
            Movement::StandClose => "stand_close",
        }
    }

    /// The act that it should make. A near miss should make none.
    pub fn meaning(self) -> Option<ActName> {
        match self {
            Movement::Hug | Movement::HugWithHandsLost | Movement::OneArmedHug => {
                Some(ActName::Hug)
            }
            Movement::HandOnShoulder | Movement::Pat => Some(ActName::Comfort),
            Movement::Kiss => Some(ActName::Kiss),
            Movement::Shove => Some(ActName::Inappropriate),
            Movement::Knock => Some(ActName::Knock),
            Movement::Wave => Some(ActName::Greet),
            Movement::Nod => Some(ActName::Agree),
            Movement::Shake => Some(ActName::Disagree),
            Movement::Point => Some(ActName::ReferTo),
            Movement::WalkPast
            | Movement::TalkWithHands
            | Movement::ReachBehind
            | Movement::LeanInToListen
            | Movement::LookBetweenHosts
            | Movement::GlanceAtFeet
            | Movement::HandOnDoor
            | Movement::StandClose => None,
        }
    }

    /// Whether it is made before a door, and not before a host.
    pub fn is_at_door(self) -> bool {
        matches!(self, Movement::Knock | Movement::HandOnDoor)
    }
}

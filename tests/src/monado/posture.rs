//! Where a wearer's head and hands are.

/// Where the visitor starts on the set, facing north, which is the runtime's own forward.
pub const START: [f32; 2] = [-1.75, 4.15];

const HEAD_HEIGHT_METRES: f32 = 1.6;
/// Where a hand hangs at rest: above the floor, and to the side of the head.
const PALM_HEIGHT_METRES: f32 = 0.7;
const PALM_OFFSET_METRES: f32 = 0.25;

/// How the runtime knows of the hands.
#[derive(Clone, Copy, PartialEq)]
pub enum Hands {
    /// Its cameras follow each finger.
    Tracked,
    /// They hold controllers.
    Controllers,
    /// It has no sight of them.
    Lost,
}

/// The wearer at one moment. Places are on the set, in metres.
#[derive(Clone, Copy)]
pub struct Posture {
    /// It always faces north.
    pub head: [f32; 3],
    /// Left, then right.
    pub palms: [[f32; 3]; 2],
    /// Whether the right hand is closed. The left never is.
    pub is_closed: bool,
    /// How the hands are known.
    pub hands: Hands,
    /// A worn headset sways, and one on its stand does not.
    pub is_worn: bool,
}

impl Posture {
    /// Upright at this place on the floor, with open hands at the sides.
    pub fn standing([x, z]: [f32; 2]) -> Posture {
        let left = [x - PALM_OFFSET_METRES, PALM_HEIGHT_METRES, z];
        let right = [x + PALM_OFFSET_METRES, PALM_HEIGHT_METRES, z];
        Posture {
            head: [x, HEAD_HEIGHT_METRES, z],
            palms: [left, right],
            is_closed: false,
            hands: Hands::Tracked,
            is_worn: true,
        }
    }

    /// The same, with the right palm here.
    pub fn reaching(self, right: [f32; 3]) -> Posture {
        let [left, _] = self.palms;
        Posture {
            palms: [left, right],
            ..self
        }
    }

    /// The same, with the right hand closed.
    pub fn gripping(self) -> Posture {
        Posture {
            is_closed: true,
            ..self
        }
    }

    /// This share of the way to another posture. All but the places are the other's at once.
    pub(super) fn toward(self, to: Posture, share: f32) -> Posture {
        let between = |from: [f32; 3], to: [f32; 3]| {
            std::array::from_fn(|axis| from[axis] + (to[axis] - from[axis]) * share)
        };
        Posture {
            head: between(self.head, to.head),
            palms: std::array::from_fn(|side| between(self.palms[side], to.palms[side])),
            ..to
        }
    }
}

//! The ways of making contact, by touch or by sign, and how long each must last to be an act.

use nightcap_drama::{Act, ActName, CharacterId, Story, ThingId};

use crate::side::Side;

/// A contact may flicker for this long, and still be the same one.
pub(super) const FLICKER_SECONDS: f32 = 0.25;
/// The same contact does not count again until it has been absent this long.
const REST_SECONDS: f32 = 2.0;

/// What the visitor's body is doing that may mean something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Contact {
    Hug(CharacterId),
    Comfort(CharacterId),
    Kiss(CharacterId),
    Shove(CharacterId),
    Grope(CharacterId),
    Nod,
    Shake,
    Wave,
    Knock,
    Point(ThingId),
}

impl Contact {
    pub fn act(self, story: &Story) -> Act {
        let toward = |name, who| Act::new(name).toward(story.character_name(who));
        match self {
            Contact::Hug(who) => toward(ActName::Hug, who),
            Contact::Comfort(who) => toward(ActName::Comfort, who),
            Contact::Kiss(who) => toward(ActName::Kiss, who),
            Contact::Shove(who) | Contact::Grope(who) => toward(ActName::Inappropriate, who),
            Contact::Nod => Act::new(ActName::Agree),
            Contact::Shake => Act::new(ActName::Disagree),
            Contact::Wave => Act::new(ActName::Greet),
            Contact::Knock => Act::new(ActName::Knock),
            Contact::Point(thing) => Act::new(ActName::ReferTo).about(story.topic_of(thing)),
        }
    }

    pub fn is_hug(self) -> bool {
        matches!(self, Contact::Hug(_))
    }

    /// How long it must last.
    fn least_seconds(self) -> f32 {
        match self {
            Contact::Hug(_) => 0.45,
            Contact::Comfort(_) | Contact::Kiss(_) | Contact::Point(_) => 0.7,
            Contact::Grope(_) => 1.5,
            Contact::Shove(_) | Contact::Nod | Contact::Shake | Contact::Wave | Contact::Knock => {
                0.0
            }
        }
    }
}

/// A contact as one frame shows it.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub contact: Contact,
    /// The one hand that makes it.
    pub side: Option<Side>,
}

impl Sighting {
    pub fn by_hand(contact: Contact, side: Side) -> Sighting {
        Sighting {
            contact,
            side: Some(side),
        }
    }

    pub fn without_hand(contact: Contact) -> Sighting {
        Sighting {
            contact,
            side: None,
        }
    }
}

/// A contact that is going on.
#[derive(Clone, Copy)]
struct Ongoing {
    contact: Contact,
    lasted_seconds: f32,
    absent_seconds: f32,
}

/// The last contact that counted.
#[derive(Clone, Copy)]
struct Counted {
    contact: Contact,
    absent_seconds: f32,
}

/// Turns what each frame shows into contacts that count, each one once.
#[derive(Default)]
pub(super) struct Debouncer {
    ongoing: Option<Ongoing>,
    counted: Option<Counted>,
}

impl Debouncer {
    /// What is going on must start again. What has counted still may not count twice.
    pub fn interrupt(&mut self) {
        self.ongoing = None;
    }

    /// Returns the contact that comes to count in this frame.
    pub fn follow(&mut self, seen: Option<Contact>, seconds: f32) -> Option<Contact> {
        self.follow_counted(seen, seconds);
        self.follow_ongoing(seen, seconds);

        let Ongoing {
            contact,
            lasted_seconds,
            ..
        } = self.ongoing?;
        // Hands and heads go anywhere on their way out of a hug.
        let bars_it = |counted: Counted| counted.contact == contact || counted.contact.is_hug();
        if lasted_seconds < contact.least_seconds() || self.counted.is_some_and(bars_it) {
            return None;
        }
        self.counted = Some(Counted {
            contact,
            absent_seconds: 0.0,
        });
        Some(contact)
    }

    fn follow_counted(&mut self, seen: Option<Contact>, seconds: f32) {
        match &mut self.counted {
            Some(counted) if seen == Some(counted.contact) => counted.absent_seconds = 0.0,
            Some(counted) => counted.absent_seconds += seconds,
            None => {}
        }
        self.counted
            .take_if(|counted| counted.absent_seconds >= REST_SECONDS);
    }

    fn follow_ongoing(&mut self, seen: Option<Contact>, seconds: f32) {
        match &mut self.ongoing {
            Some(ongoing) if seen == Some(ongoing.contact) => {
                ongoing.lasted_seconds += seconds;
                ongoing.absent_seconds = 0.0;
            }
            Some(ongoing)
                if seen.is_none() && ongoing.absent_seconds + seconds < FLICKER_SECONDS =>
            {
                ongoing.absent_seconds += seconds;
            }
            _ => {
                self.ongoing = seen.map(|contact| Ongoing {
                    contact,
                    lasted_seconds: 0.0,
                    absent_seconds: 0.0,
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shows each contact, or none, for so many tenths of a second.
    fn counted(spells: &[(Option<Contact>, usize)]) -> Vec<Contact> {
        let mut debouncer = Debouncer::default();
        let frames = spells
            .iter()
            .flat_map(|(seen, tenths)| std::iter::repeat_n(*seen, *tenths));
        frames
            .filter_map(|seen| debouncer.follow(seen, 0.1))
            .collect()
    }

    #[test]
    fn a_contact_must_last_but_may_flicker() {
        let comfort = Contact::Comfort(0.into());
        let touching = (Some(comfort), 6);
        assert_eq!(counted(&[touching, (None, 5), touching]), []);
        assert_eq!(counted(&[touching, (None, 1), touching]), [comfort]);
    }

    #[test]
    fn it_counts_again_only_after_a_rest() {
        let waving = (Some(Contact::Wave), 30);
        assert_eq!(counted(&[waving, (None, 10), waving]).len(), 1);
        assert_eq!(counted(&[waving, (None, 25), waving]).len(), 2);
    }

    #[test]
    fn nothing_counts_on_the_way_out_of_a_hug() {
        let hug = Contact::Hug(0.into());
        assert_eq!(
            counted(&[(Some(hug), 10), (Some(Contact::Shake), 5)]),
            [hug]
        );
    }
}

//! Simulated visitors. They speak whole sentences, which go through the same understanding as anyone's.

use anyhow::Result;
use nightcap_content::Temperament;
use nightcap_drama::{Deed, Entity, Happening, Story, Time, Visit};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

pub struct Simulated<'a> {
    pub temperament: &'a Temperament,
    random: Xoshiro256PlusPlus,
    /// Whose side they take, and whom that puts them against.
    sides: [String; 2],
    next_remark: Time,
    answer_at: Option<Time>,
    was_asked: bool,
    pending: Vec<String>,
    /// What they did, as a script that reproduces the visit.
    pub script: String,
}

impl<'a> Simulated<'a> {
    pub fn new(temperament: &'a Temperament, story: &Story, seed: u64) -> Simulated<'a> {
        // The story's own generator starts from the same seed, and must not run in step with this one.
        let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
        let drawn = random.random_range(0..story.characters.len());
        let friend = story
            .characters
            .iter()
            .position(|host| Some(&host.id) == temperament.friend.as_ref())
            .unwrap_or(drawn);
        let sides = [friend, (friend + 1) % story.characters.len()]
            .map(|at| story.characters[at].id.clone());
        let mut visitor = Simulated {
            temperament,
            random,
            sides,
            next_remark: Time::ZERO,
            answer_at: None,
            was_asked: false,
            pending: Vec::new(),
            script: String::new(),
        };
        visitor.next_remark = visitor.after(Time::ZERO, temperament.every);
        visitor
    }

    /// `None` for a visitor who takes no side.
    pub fn on_the_other_side(mut self) -> Option<Simulated<'a>> {
        self.sides.reverse();
        self.temperament
            .remarks
            .iter()
            .any(|remark| remark.contains("{friend}"))
            .then_some(self)
    }

    fn after(&mut self, now: Time, [least, most]: [f32; 2]) -> Time {
        now + Time::from_seconds(self.random.random_range(least..=most))
    }

    pub fn notice(&mut self, happening: &Happening) {
        if let Happening::Invite { place } = happening {
            self.pending.push(format!("go {place}"));
        }
    }

    /// What they do in the step that is about to be taken.
    pub fn act(&mut self, visit: &Visit) -> Result<Vec<Deed>> {
        let (now, temperament) = (visit.now(), self.temperament);
        let is_asked = visit.awaits_answer();
        if is_asked && !self.was_asked && self.random.random_bool(temperament.answers) {
            self.answer_at = Some(self.after(now, [0.6, 3.5]));
        }
        self.was_asked = is_asked;
        let choices = if self.answer_at.take_if(|at| *at <= now).is_some() {
            &temperament.replies
        } else if now >= self.next_remark {
            &temperament.remarks
        } else {
            &[][..]
        };
        if let Some(choice) = choices.choose(&mut self.random) {
            let line = self.fill_in(choice, visit.story());
            self.pending.extend(line);
            self.next_remark = self.after(now, temperament.every);
        }
        let at = now.seconds() + nightcap_drama::STEP_SECONDS;
        let lines = self
            .pending
            .drain(..)
            .inspect(|line| self.script.push_str(&format!("{at:.2} {line}\n")));
        lines
            .map(|line| {
                Deed::parse(&line, visit.story()).map_err(|(message, _)| {
                    anyhow::anyhow!("a simulated visitor's `{line}`: {message}")
                })
            })
            .collect()
    }

    /// `None` if the story has nothing of a kind that the line needs.
    fn fill_in(&mut self, line: &str, story: &Story) -> Option<String> {
        let mut line = line
            .replace("{friend}", &self.sides[0])
            .replace("{foe}", &self.sides[1]);
        let name = |id| story.name_of(Entity::Thing(id)).to_owned();
        for slot in ["{host}", "{prop}", "{thing}", "{topic}"]
            .into_iter()
            .filter(|slot| line.contains(slot))
            .collect::<Vec<_>>()
        {
            let word = match slot {
                "{host}" => story.characters.choose(&mut self.random)?.id.clone(),
                "{prop}" => name(
                    story
                        .thing_ids()
                        .filter(|id| story.is_portable(*id))
                        .choose(&mut self.random)?,
                ),
                "{thing}" => name(story.thing_ids().choose(&mut self.random)?),
                _ => story.hearing.topics.choose(&mut self.random)?.0.clone(),
            };
            line = line.replace(
                slot,
                &if line.starts_with("say") {
                    word.replace('_', " ")
                } else {
                    word
                },
            );
        }
        Some(line)
    }
}

//! One simulated visitor's way through the kiosk's cycle. Their number decides all that they do.

use anyhow::{Result, bail};
use nightcap_kiosk::Station;
use nightcap_library::{Temperament, temperaments};
use nightcap_player::{Input, Phase, Presence, Session, Steering};
use nightcap_studio::rehearsal::SimulatedVisitor;

const FRAME_SECONDS: f32 = 0.25;
/// A visit that takes this many times its slot has hung.
const MOST_SLOTS: f32 = 2.0;
/// One visitor in this many takes the headset off halfway.
const LEAVER_INTERVAL: u32 = 7;
/// In the hallway, visitors choose among this many of the first buttons.
const MOST_BUTTONS: usize = 3;

/// Reads a visitor's number as the digits of their choices, so that every combination comes up.
struct Choices(usize);

impl Choices {
    fn next_among(&mut self, count: usize) -> usize {
        let choice = self.0 % count;
        self.0 /= count;
        choice
    }
}

/// Plays a visit from the attract loop until the station is back there.
pub fn play(station: &mut Station, number: u32, slot_minutes: f32) -> Result<()> {
    // The headset lies on its stand for a moment, and goes on.
    for presence in [Presence::Absent, Presence::Present] {
        station.player_mut().send(Input::Presence(presence));
        play_frame(station)?;
    }
    let mut choices = Choices(number as usize);
    pass_hallway(station, &mut choices)?;

    let session = station.player().session();
    let fitting = temperaments_for_role(session)?;
    let temperament = fitting.get(choices.next_among(fitting.len().max(1)));
    let story = session.visit().story();
    let visitor = temperament.map(|kind| SimulatedVisitor::new(kind, story, number.into()));
    play_story(station, visitor, number, slot_minutes)
}

fn play_frame(station: &mut Station) -> Result<()> {
    let player = station.player_mut();
    player.advance_by(FRAME_SECONDS, Steering::Puppet)?;
    // Messages that nobody takes would pile up, and look like a leak.
    player.take_messages();
    station.follow_frame()
}

fn pass_hallway(station: &mut Station, choices: &mut Choices) -> Result<()> {
    while matches!(station.player().session().phase(), Phase::Hallway(_)) {
        let menu = station.player().session().menu();
        let chosen = choices.next_among(menu.len().min(MOST_BUTTONS));
        // Nobody gives a name, which would start a synthesiser for each of them.
        let skip = menu.iter().position(|button| button.label() == "Skip");
        let button = skip.unwrap_or(chosen);
        station.player_mut().send(Input::Picked(button));
        play_frame(station)?;
    }
    Ok(())
}

/// The story's kinds of visitor that play the role which was chosen in the hallway.
fn temperaments_for_role(session: &Session) -> Result<Vec<Temperament>> {
    let playable = session.live().playable();
    let usual_role = playable.story.roles[0];
    let mut kinds = temperaments(&playable.story_files)?;
    kinds.retain(|kind| {
        let role = kind.role().map(|own| own.unwrap_or(usual_role));
        role.is_ok_and(|role| role == session.visit().role())
    });
    Ok(kinds)
}

/// With no `visitor`, the story is watched in silence.
fn play_story(
    station: &mut Station,
    mut visitor: Option<SimulatedVisitor>,
    number: u32,
    slot_minutes: f32,
) -> Result<()> {
    let is_leaver = number.is_multiple_of(LEAVER_INTERVAL);
    let most_frames = (slot_minutes * 60.0 * MOST_SLOTS / FRAME_SECONDS) as u32;
    for _ in 0..most_frames {
        let player = station.player_mut();
        if !player.session().has_story_begun() {
            return Ok(());
        }
        if is_leaver && is_past_halfway(player.session()) {
            player.send(Input::Presence(Presence::Absent));
        }
        if let Some(visitor) = &mut visitor
            && !player.session().is_over()
        {
            for action in visitor.act(player.session().visit())? {
                player.send(Input::Scripted(action));
            }
        }
        play_frame(station)?;
    }
    let visit = station.player().session().visit();
    let title = &visit.story().title;
    let seed = visit.options().seed;
    bail!("visit {number}, of {title} with seed {seed}, never ended")
}

fn is_past_halfway(session: &Session) -> bool {
    session.live().time() > session.visit().length().seconds() / 2.0
}

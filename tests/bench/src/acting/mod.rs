//! How well the bodies act, measured from their posed skeletons and faces. It does not depend on
//! the machine's speed.

mod lips;
mod samples;
mod watcher;

use anyhow::Result;
use nightcap_drama::{Options, Role, STEP_SECONDS};
use nightcap_library::{StoryFiles, Temperament, built_in_stories, temperaments};
use nightcap_playable::scenery::assets;
use nightcap_playable::scripted::Scripted;
use nightcap_playable::story::PlayableStory;
use nightcap_setup::home::Home;
use nightcap_studio::rehearsal::SimulatedVisitor;
use nightcap_xr::Scene;
use serde_json::Value;

use samples::Samples;
use watcher::Watcher;

const FRAME_SECONDS: f32 = 1.0 / 90.0;
const WATCHED_SECONDS: f32 = 300.0;
/// The exercise in which two people fetch props from all heights.
const REACHING_BEAT: &str = "reach";

/// How a story is played for watching.
#[derive(Clone, Copy, PartialEq)]
enum Playing {
    /// From its start, with its most talkative visitor interrupting.
    Interrupted,
    /// From the exercise in reaching, with a visitor who keeps still.
    Reaching,
}

/// Watches five minutes of each story at 90 frames a second, and then an exercise in reaching.
pub fn measure(seed: u32, home: &Home) -> Result<Value> {
    let mut samples = Samples::default();
    for name in built_in_stories() {
        let playable = PlayableStory::open(name, home)?;
        watch(&playable, Playing::Interrupted, seed, home, &mut samples)?;
    }
    let exercises = PlayableStory::of(StoryFiles::exercises(), home)?;
    watch(&exercises, Playing::Reaching, seed, home, &mut samples)?;
    Ok(samples.figures())
}

fn watch(
    playable: &PlayableStory,
    playing: Playing,
    seed: u32,
    home: &Home,
    samples: &mut Samples,
) -> Result<()> {
    let Some(temperament) = most_talkative(&playable.story_files)? else {
        return Ok(());
    };
    let options = Options {
        seed: seed.into(),
        role: temperament.role()?,
        from: (playing == Playing::Reaching).then(|| REACHING_BEAT.to_owned()),
        ..Options::default()
    };
    let mut visitor = SimulatedVisitor::new(&temperament, &playable.story, options.seed);
    let mut scripted = Scripted::new(playable.visit(&options)?);
    let assets = assets(playable, home)?;
    let mut watchers: Vec<Watcher> = assets.cast.iter().map(Watcher::new).collect();
    let mut scene = Scene::new(assets, &playable.story, scripted.visit.stage())?;

    let mut events = Vec::new();
    let mut time = 0.0;
    while time < WATCHED_SECONDS && scripted.visit.ending().is_none() {
        time += FRAME_SECONDS;
        if scripted.visit.now().seconds() + STEP_SECONDS <= time {
            for deed in visitor.act(&scripted.visit)? {
                if playing == Playing::Interrupted {
                    scripted.puppet.tell(deed);
                }
            }
            scripted.step(playable, &mut Vec::new(), &mut events);
            for event in events.drain(..) {
                visitor.notice(&event.what);
            }
        }
        playable.moment(&scripted.visit, time, |moment| {
            scene.update(&moment);
            let cast = scene.actors().iter().zip(&moment.stage.bodies);
            for (watcher, (actor, body)) in watchers.iter_mut().zip(cast) {
                watcher.observe(actor, body, &moment, FRAME_SECONDS, samples);
            }
        });
    }
    Ok(())
}

/// Of a story's simulated visitors who are not directors, the one whose longest wait is shortest.
fn most_talkative(story_files: &StoryFiles) -> Result<Option<Temperament>> {
    let is_director = |visitor: &Temperament| matches!(visitor.role(), Ok(Some(Role::Director)));
    let longest_wait = |visitor: &Temperament| visitor.every[1];
    let visitors = temperaments(story_files)?
        .into_iter()
        .filter(|visitor| !is_director(visitor));
    Ok(visitors.min_by(|a, b| longest_wait(a).total_cmp(&longest_wait(b))))
}

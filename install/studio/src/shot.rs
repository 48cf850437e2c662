//! `nightcap shot`: a picture of one moment of a scripted visit.

use anyhow::{Result, ensure};
use nightcap_drama::{Role, STEP_SECONDS, Time, Visit};
use nightcap_playable::captions::{self, Captions, Lettering};
use nightcap_playable::ending_card::EndingCard;
use nightcap_playable::scenery::{WINDOW_DEGREES, assets, save_picture};
use nightcap_playable::story::PlayableStory;
use nightcap_setup::home::Home;
use nightcap_xr::{Camera, Offscreen, Scene, View, Viewpoint};

use crate::options::ShotOptions;
use crate::script_player::ScriptPlayer;

/// The height of each eye's view in a stereo picture.
const HEADSET_DEGREES: f32 = 80.0;
const HALF_EYE_GAP_METRES: f32 = 0.032;

/// Plays the script up to the second that was asked for, and writes what is seen then.
pub fn shot(options: &ShotOptions, home: &Home) -> Result<()> {
    let playable = PlayableStory::open(&options.story, home)?;
    let visit_options = options.visit.options(0);
    let mut player = ScriptPlayer::open(&options.script, &playable, &visit_options, home)?;
    let assets = assets(&playable, home)?;
    let mut shot = Shot {
        options,
        playable: &playable,
        scene: Scene::new(assets.clone(), &playable.story, player.visit().stage())?,
        captions: Captions::default(),
        ending_card: EndingCard::default(),
    };

    let onlookers_view = shot.play(&mut player)?;
    let view = if options.onlookers {
        onlookers_view
    } else {
        shot.visitors_view(player.visit())
    };
    shot.draw_overlay(player.visit(), &view);

    let views = if options.stereo {
        &[-HALF_EYE_GAP_METRES, HALF_EYE_GAP_METRES].map(|metres| view.shifted(metres))[..]
    } else {
        &[view]
    };
    let mut offscreen = Offscreen::for_stills(&assets, shot.view_size())?;
    let photograph = offscreen.photograph(&shot.scene.picture, views)?;
    save_picture(&options.out, photograph)
}

/// All that goes into the picture. Each part has a memory, so it must follow the whole visit.
struct Shot<'a> {
    options: &'a ShotOptions,
    playable: &'a PlayableStory,
    scene: Scene,
    captions: Captions,
    ending_card: EndingCard,
}

impl Shot<'_> {
    /// Plays until the picture is due, and returns where the onlookers' camera has got to.
    fn play(&mut self, player: &mut ScriptPlayer) -> Result<View> {
        let playable = self.playable;
        let due = self.options.at;
        let mut camera = Camera::default();
        let mut events = Vec::new();
        loop {
            let visit = player.visit();
            let now = visit.now().seconds();
            for event in &events {
                self.captions.note(event, visit);
            }
            self.ending_card.follow(&events, visit);
            events.clear();
            playable.moment(visit, now, |moment| self.scene.update(&moment));
            let eyes = self.scene.eyes();
            let aspect = self.aspect();
            let view = camera.follow(&playable.story, visit.stage(), eyes, aspect, STEP_SECONDS);

            if visit.now() >= Time::from_seconds(due) || self.shows_card(visit) {
                return Ok(view);
            }
            ensure!(
                visit.ending().is_none(),
                "the story is over at {now:.1} s, so there is nothing to show at {due} s; \
                 --card shows the ending card"
            );
            player.step(&mut events);
        }
    }

    fn visitors_view(&self, visit: &Visit) -> View {
        let degrees = if self.options.stereo {
            HEADSET_DEGREES
        } else {
            WINDOW_DEGREES
        };
        let viewpoint = match visit.role() {
            Role::Director => Viewpoint::overhead(&self.playable.story),
            _ => Viewpoint::of_visitor(visit.stage()),
        };
        View::looking(viewpoint.head, viewpoint.gaze, degrees, self.aspect())
    }

    fn draw_overlay(&mut self, visit: &Visit, view: &View) {
        let aspect = self.aspect();
        let shows_card = self.shows_card(visit);
        let overlay = &mut self.scene.picture.overlay;
        if self.options.stereo {
            overlay.begin_floating(view.pose, 1.0);
        } else {
            overlay.begin_flat(aspect);
        }
        if shows_card {
            self.ending_card.draw(overlay, visit);
        } else if !self.options.no_captions {
            let lettering = Lettering {
                points: !self.options.onlookers && visit.role() != Role::Director,
                ..Lettering::USUAL
            };
            self.captions.draw(overlay, visit, lettering);
        }
        if self.options.inspector {
            captions::inspector(overlay, &visit.inspect());
        }
    }

    fn shows_card(&self, visit: &Visit) -> bool {
        self.options.card && visit.ending().is_some()
    }

    /// The size of one eye's part of the picture.
    fn view_size(&self) -> [u32; 2] {
        let [width, height] = self.options.size;
        let eyes = if self.options.stereo { 2 } else { 1 };
        [width / eyes, height]
    }

    fn aspect(&self) -> f32 {
        let [width, height] = self.view_size();
        width as f32 / height as f32
    }
}

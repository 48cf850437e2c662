//! `nightcap shot`: a picture of one moment of a scripted visit.

use anyhow::{Result, ensure};
use nightcap_drama::{Role, STEP_SECONDS, Time};
use nightcap_xr::{Camera, Offscreen, Scene, View, overlook};

use crate::captions::{self, Captions, Lettering};
use crate::cli::ShotArguments;
use crate::home::Home;
use crate::keepsake::Keepsake;
use crate::production::Production;
use crate::scenery::{WINDOW_DEGREES, assets, save_picture};
use crate::scripted::Performance;

const HEADSET_DEGREES: f32 = 80.0;
const HALF_EYE_GAP_METRES: f32 = 0.032;

/// One view, or one for each eye.
fn views(view: View, is_stereo: bool) -> Vec<View> {
    if is_stereo {
        vec![
            view.shifted(-HALF_EYE_GAP_METRES),
            view.shifted(HALF_EYE_GAP_METRES),
        ]
    } else {
        vec![view]
    }
}

pub fn shot(arguments: &ShotArguments, home: &Home) -> Result<()> {
    let production = Production::open(&arguments.story, home)?;
    let mut performance = Performance::open(
        &arguments.script,
        &production,
        &arguments.visit.options(0),
        home,
    )?;
    let assets = assets(&production, home)?;
    let mut scene = Scene::new(
        assets.clone(),
        &production.story,
        performance.scripted.visit.stage(),
    )?;
    let (mut captions, mut keepsake, mut events) =
        (Captions::default(), Keepsake::default(), Vec::new());
    let size = [
        arguments.size[0] / (1 + u32::from(arguments.stereo)),
        arguments.size[1],
    ];
    let (aspect, mut camera) = (size[0] as f32 / size[1] as f32, Camera::default());
    let onlookers = loop {
        let visit = &performance.scripted.visit;
        events.iter().for_each(|event| captions.note(event, visit));
        keepsake.follow(&std::mem::take(&mut events), visit);
        production.moment(visit, visit.now().seconds(), |moment| scene.update(&moment));
        let view = camera.follow(
            &production.story,
            visit.stage(),
            scene.eyes(),
            aspect,
            STEP_SECONDS,
        );
        if visit.now() >= Time::from_seconds(arguments.at)
            || (arguments.card && visit.ending().is_some())
        {
            break view;
        }
        ensure!(
            visit.ending().is_none(),
            "the story is over at {:.1} s, so there is nothing to show at {} s; --card shows the ending card",
            visit.now().seconds(),
            arguments.at
        );
        performance.step(&mut events);
    };
    let visit = &performance.scripted.visit;
    let (head, gaze, _) = match visit.role() {
        Role::Director => overlook(&production.story),
        _ => (visit.stage().visitor.head, visit.stage().visitor.gaze, 1.0),
    };
    let degrees = if arguments.stereo {
        HEADSET_DEGREES
    } else {
        WINDOW_DEGREES
    };
    let view = if arguments.onlookers {
        onlookers
    } else {
        View::looking(head, gaze, degrees, aspect)
    };
    let overlay = &mut scene.picture.overlay;
    if arguments.stereo {
        overlay.begin_floating(view.pose, 1.0)
    } else {
        overlay.begin_flat(aspect)
    }
    if arguments.card && visit.ending().is_some() {
        keepsake.draw(overlay, visit);
    } else if !arguments.no_captions {
        let points = !arguments.onlookers && visit.role() != Role::Director;
        captions.draw(
            overlay,
            visit,
            Lettering {
                points,
                ..Lettering::USUAL
            },
        );
    }
    if arguments.inspector {
        captions::inspector(overlay, &visit.inspect());
    }
    let photograph = Offscreen::new(&assets, size, false)?
        .photograph(&scene.picture, &views(view, arguments.stereo))?;
    save_picture(&arguments.out, photograph)
}

//! Hands, a scripted visitor's looks, and starting at a later beat.

use nightcap_drama::{
    CharacterId, Entity, Options, Perception, Puppet, PuppetOutput, ScriptAction, ThingId,
};

use crate::scene::Scene;

const LULL: &str = "beat lull\n  body\n    pause 60s\n";

fn thing(scene: &Scene, name: &str) -> ThingId {
    match scene.visit.story().find(name) {
        Some(Entity::Thing(id)) => id,
        _ => panic!("there is no {name}"),
    }
}

fn play_script(scene: &mut Scene, lines: &[&str], seconds: u32) {
    let mut puppet = Puppet::default();
    for line in lines {
        puppet.tell(ScriptAction::parse(line, scene.visit.story()).unwrap());
    }
    for _ in 0..seconds * 50 {
        let mut moves = Vec::new();
        puppet.step(&scene.visit, &mut moves);
        let perceptions = moves.into_iter().filter_map(|step| match step {
            PuppetOutput::Perceive(perception) => Some(perception),
            _ => None,
        });
        scene.visit.step(perceptions, &mut scene.events);
    }
}

#[test]
fn nobody_holds_more_than_two_things() {
    let mut scene = Scene::new(LULL);
    let props = ["cup", "book", "keys"].map(|name| thing(&scene, name));
    for prop in &props {
        scene.perceive(Perception::Took(*prop));
    }
    assert_eq!(scene.visit.stage().held_by(Entity::Visitor).count(), 2);

    let ana = CharacterId::from(0);
    for prop in props {
        scene
            .perceive(Perception::Took(prop))
            .perceive(Perception::Gave(prop, ana));
    }
    assert_eq!(
        scene.visit.stage().held_by(Entity::Character(ana)).count(),
        2
    );
}

#[test]
fn a_scripted_visitor_with_full_hands_puts_one_thing_down_to_take_another() {
    let mut scene = Scene::new(LULL);
    play_script(&mut scene, &["take cup", "take book", "take keys"], 20);
    let held: Vec<ThingId> = scene.visit.stage().held_by(Entity::Visitor).collect();
    assert_eq!(held, [thing(&scene, "book"), thing(&scene, "keys")]);
}

#[test]
fn a_walk_does_not_cancel_a_look() {
    for script in [["go shelf", "look cup"], ["look cup", "go shelf"]] {
        let mut scene = Scene::new(LULL);
        play_script(&mut scene, &script, 9);
        let visitor = &scene.visit.stage().visitor;
        assert!(visitor.head.z < -1.5, "it has crossed the room");
        let to_cup = scene.visit.stage().thing(thing(&scene, "cup")).position - visitor.head;
        assert!(visitor.gaze.angle(&to_cup) < 0.1);
    }
}

#[test]
fn a_later_beat_starts_in_a_state_in_which_it_could_have_been_drawn() {
    let story = "
flag ana_away, ben_away, told
scene walkout
  essential
scene alone
beat she_goes
  in walkout
  effect set ana_away
  body
    (ANA crosses to shelf)
beat he_goes
  in walkout
  effect set ben_away
  body
    (BEN crosses to shelf)
beat she_confides
  in alone
  when ben_away and tension > 40 and (told or played she_goes)
  body
    if ben_away and not ana_away and tension > 40 and told and BEN near shelf
      ANA: As it should be.
";
    let options = Options {
        from: Some("she_confides".into()),
        ..Options::default()
    };
    assert_eq!(
        Scene::with(story, &options).wait(0.1).lines(),
        ["As it should be."]
    );
}

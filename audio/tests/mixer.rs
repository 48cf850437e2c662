//! The mixer places sounds, stops them without a click, and leaves the heap alone.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::f32::consts::TAU;

use nightcap_audio::{Clip, Mixer, Output, Placement, beds, mixer, ogg_opus};

const RATE: u32 = 48_000;
const AHEAD: Placement = in_the_open([0.0, 0.0, 1.0]);

thread_local!(static HEAP_CALLS: Cell<u32> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HEAP_CALLS.set(HEAP_CALLS.get() + 1);
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HEAP_CALLS.set(HEAP_CALLS.get() + 1);
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

const fn in_the_open(offset: [f32; 3]) -> Placement {
    Placement {
        offset,
        is_muffled: false,
    }
}

fn tone(hertz: f32, length: usize) -> Clip {
    let sample = |index| 0.3 * (index as f32 * hertz * TAU / RATE as f32).sin();
    Clip {
        samples: (0..length).map(sample).collect(),
        rate: RATE,
    }
}

/// What the left ear and the right get of a high tone from this place.
fn energies(placement: Placement) -> [f32; 2] {
    let (mut controls, mut mixer) = mixer(RATE);
    let mut frames = vec![[0.0; 2]; 4800];
    controls.place(0, placement);
    controls.play(0, tone(3000.0, 48_000), 0.0);
    mixer.fill(&mut frames);
    let left = frames.iter().map(|[left, _]| left * left).sum();
    let right = frames.iter().map(|[_, right]| right * right).sum();
    [left, right]
}

#[track_caller]
fn fill_without_the_heap(mixer: &mut Mixer, frames: &mut [[f32; 2]]) {
    let before = HEAP_CALLS.get();
    mixer.fill(frames);
    assert_eq!(HEAP_CALLS.get(), before);
}

fn has_click(frames: &[[f32; 2]]) -> bool {
    let is_smooth = |pair: &[[f32; 2]]| (pair[0][0] - pair[1][0]).abs() < 0.02;
    !frames.windows(2).all(is_smooth)
}

#[test]
fn a_voice_comes_from_where_its_speaker_stands() {
    let [left, right] = energies(in_the_open([2.0, 0.0, 0.5]));
    assert!(right > left * 3.0);

    let [near, _] = energies(AHEAD);
    let [far, _] = energies(in_the_open([0.0, 0.0, 4.0]));
    let [muffled, _] = energies(Placement {
        is_muffled: true,
        ..AHEAD
    });
    assert!(near > far * 2.0);
    assert!(near > muffled * 5.0);
}

#[test]
fn stopping_and_replacing_clips_neither_clicks_nor_touches_the_heap() {
    let (mut controls, mut mixer) = mixer(RATE);
    let mut frames = vec![[0.0; 2]; 9690];
    controls.place(0, AHEAD);
    controls.play(0, tone(100.0, 100), 0.0);
    controls.play(0, tone(100.0, 48_000), 0.0);
    fill_without_the_heap(&mut mixer, &mut frames[..4890]);
    controls.stop(0);
    fill_without_the_heap(&mut mixer, &mut frames[4890..]);
    assert!(frames[4889][0].abs() > 0.1);
    assert!(frames[9689][0].abs() < 0.03);
    assert!(!has_click(&frames));
}

#[test]
fn an_opus_file_keeps_its_length_and_its_tags() {
    let samples = tone(440.0, 12_345).samples;
    let bytes = ogg_opus::encode(&samples, 24_000, &[("WORDS", "ə=1".into())]).unwrap();
    assert_eq!(ogg_opus::tags(&bytes).unwrap(), ["WORDS=ə=1"]);
    assert_eq!(ogg_opus::decode(&bytes).unwrap().len(), 24_690);
    assert!(ogg_opus::tags(&bytes[..60]).is_err());
}

#[test]
fn a_line_that_is_replaced_at_full_voice_fades_out() {
    let (mut controls, mut mixer) = mixer(RATE);
    let mut frames = vec![[0.0; 2]; 9690];
    controls.place(0, AHEAD);
    controls.play(0, tone(100.0, 48_000), 0.0);
    mixer.fill(&mut frames[..4920]);
    controls.play(0, tone(130.0, 48_000), 0.0);
    mixer.fill(&mut frames[4920..]);
    assert!(frames[4919][0].abs() > 0.2);
    assert!(!has_click(&frames));
}

#[test]
fn mono_is_the_same_in_both_ears_and_a_bed_follows_its_level() {
    let (mut controls, mut mixer) = mixer(RATE);
    let mut frames = vec![[0.0; 2]; 48_000];
    controls.set_output(Output::Mono, 1.0);
    controls.start_bed(0, beds::city());
    mixer.fill(&mut frames);
    assert!(frames.iter().all(|[left, _]| left.abs() < 1e-6));

    controls.set_bed_levels([1.0, 0.0, 0.0]);
    controls.place(0, in_the_open([2.0, 0.0, 0.0]));
    controls.play(0, tone(500.0, 100), 0.0);
    mixer.fill(&mut frames);
    assert!(frames.iter().all(|[left, right]| left == right));
    assert!(frames[40_000..].iter().any(|[left, _]| *left > 0.01));
}

//! The mixer places sounds, stops them without a click, and leaves the heap alone.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use nightcap_audio::{Clip, Output, Placement, beds, mixer, ogg_opus};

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

fn tone(hertz: f32, samples: usize) -> Clip {
    Clip {
        samples: (0..samples)
            .map(|at| 0.3 * (at as f32 * hertz * std::f32::consts::TAU / 48_000.0).sin())
            .collect(),
        rate: 48_000,
    }
}

fn energy(offset: [f32; 3], is_muffled: bool) -> [f32; 2] {
    let ((mut desk, mut mixer), mut frames) = (mixer(48_000), vec![[0.0; 2]; 4800]);
    desk.place(0, Placement { offset, is_muffled });
    desk.play(0, tone(3000.0, 48_000), 0.0);
    mixer.fill(&mut frames);
    [0, 1].map(|side| frames.iter().map(|frame| frame[side].powi(2)).sum())
}

#[test]
fn a_voice_comes_from_where_its_speaker_stands() {
    let [left, right] = energy([2.0, 0.0, 0.5], false);
    assert!(right > left * 3.0);
    assert!(energy([0.0, 0.0, 1.0], false)[0] > energy([0.0, 0.0, 4.0], false)[0] * 2.0);
    assert!(energy([0.0, 0.0, 1.0], false)[0] > energy([0.0, 0.0, 1.0], true)[0] * 5.0);
}

#[test]
fn stopping_and_replacing_clips_neither_clicks_nor_touches_the_heap() {
    let ((mut desk, mut mixer), mut frames) = (mixer(48_000), vec![[0.0; 2]; 9690]);
    desk.place(
        0,
        Placement {
            offset: [0.0, 0.0, 1.0],
            is_muffled: false,
        },
    );
    desk.play(0, tone(100.0, 100), 0.0);
    desk.play(0, tone(100.0, 48_000), 0.0);
    let before = HEAP_CALLS.get();
    mixer.fill(&mut frames[..4890]);
    assert_eq!(HEAP_CALLS.get(), before);
    desk.stop(0);
    let before = HEAP_CALLS.get();
    mixer.fill(&mut frames[4890..]);
    assert_eq!(HEAP_CALLS.get(), before);
    assert!(frames[4889][0].abs() > 0.1 && frames[9689][0].abs() < 0.03);
    assert!(
        frames
            .windows(2)
            .all(|pair| (pair[0][0] - pair[1][0]).abs() < 0.02)
    );
}

#[test]
fn an_opus_file_keeps_its_length_and_its_tags() {
    let bytes = ogg_opus::encode(
        &tone(440.0, 12_345).samples,
        24_000,
        &[("WORDS", "ə=1".into())],
    )
    .unwrap();
    assert_eq!(ogg_opus::tags(&bytes).unwrap(), ["WORDS=ə=1"]);
    assert_eq!(ogg_opus::decode(&bytes).unwrap().len(), 24_690);
    assert!(ogg_opus::tags(&bytes[..60]).is_err());
}

#[test]
fn a_line_that_is_replaced_at_full_voice_fades_out() {
    let ((mut desk, mut mixer), mut frames) = (mixer(48_000), vec![[0.0; 2]; 9690]);
    desk.place(
        0,
        Placement {
            offset: [0.0, 0.0, 1.0],
            is_muffled: false,
        },
    );
    desk.play(0, tone(100.0, 48_000), 0.0);
    mixer.fill(&mut frames[..4920]);
    desk.play(0, tone(130.0, 48_000), 0.0);
    mixer.fill(&mut frames[4920..]);
    assert!(frames[4919][0].abs() > 0.2);
    assert!(
        frames
            .windows(2)
            .all(|pair| (pair[0][0] - pair[1][0]).abs() < 0.02)
    );
}

#[test]
fn mono_is_the_same_in_both_ears_and_a_bed_follows_its_level() {
    let ((mut desk, mut mixer), mut frames) = (mixer(48_000), vec![[0.0; 2]; 48_000]);
    desk.master(Output::Mono, 1.0);
    desk.lay(0, beds::city());
    mixer.fill(&mut frames);
    assert!(frames.iter().all(|frame| frame[0].abs() < 1e-6));
    desk.swell([1.0, 0.0, 0.0]);
    desk.place(
        0,
        Placement {
            offset: [2.0, 0.0, 0.0],
            is_muffled: false,
        },
    );
    desk.play(0, tone(500.0, 100), 0.0);
    mixer.fill(&mut frames);
    assert!(
        frames.iter().all(|[left, right]| left == right)
            && frames[40_000..].iter().any(|frame| frame[0] > 0.01)
    );
}

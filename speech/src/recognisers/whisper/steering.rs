//! The callbacks with which whisper.cpp is steered while it decodes.

use std::ffi::c_void;

use whisper_rs::{FullParams, WhisperSysContext, WhisperSysState, WhisperTokenData};

use super::repetition::loop_start;

/// The first token that is not text. It ends the transcript.
pub(super) const END_OF_TEXT: i32 = 50_256;
/// A logit that no other token's can rival.
const CERTAIN_LOGIT: f32 = 1e4;

pub(super) struct Steering<'a> {
    /// Tokens that are never chosen. Each is below [`END_OF_TEXT`].
    pub barred_tokens: &'a [usize],
    /// Decoding stops once this is true.
    pub is_unwanted: &'a dyn Fn() -> bool,
}

impl Steering<'_> {
    /// Has whisper.cpp consult this while it decodes with these parameters.
    ///
    /// # Safety
    ///
    /// `self` must stay where it is until that decoding is over.
    pub unsafe fn attach(&self, parameters: &mut FullParams) {
        let user_data = std::ptr::from_ref(self).cast_mut().cast();
        // SAFETY: both callbacks keep to what whisper.cpp passes them, and only read `user_data`,
        // which the caller keeps alive.
        unsafe {
            parameters.set_filter_logits_callback(Some(filter_logits));
            parameters.set_filter_logits_callback_user_data(user_data);
            parameters.set_abort_callback(Some(should_abort));
            parameters.set_abort_callback_user_data(user_data);
        }
    }
}

/// Runs before each token is chosen. It bars some, and ends a text that has gone into a loop.
unsafe extern "C" fn filter_logits(
    _: *mut WhisperSysContext,
    _: *mut WhisperSysState,
    tokens: *const WhisperTokenData,
    token_count: i32,
    logits: *mut f32,
    user_data: *mut c_void,
) {
    // SAFETY: `attach` passed this pointer, and its caller keeps it valid.
    let steering = unsafe { &*user_data.cast::<Steering>() };
    // SAFETY: whisper.cpp passes a logit for each token of its vocabulary, which has these.
    let logits = unsafe { std::slice::from_raw_parts_mut(logits, END_OF_TEXT as usize + 1) };
    for token in steering.barred_tokens {
        logits[*token] = f32::NEG_INFINITY;
    }
    if token_count <= 0 {
        return;
    }
    // SAFETY: whisper.cpp passes this many tokens.
    let tokens = unsafe { std::slice::from_raw_parts(tokens, token_count as usize) };
    let ids = tokens.iter().map(|token| token.id);
    let text: Vec<i32> = ids.filter(|id| *id < END_OF_TEXT).collect();
    if loop_start(&text).is_some() {
        logits[END_OF_TEXT as usize] = CERTAIN_LOGIT;
    }
}

unsafe extern "C" fn should_abort(user_data: *mut c_void) -> bool {
    // SAFETY: `attach` passed this pointer, and its caller keeps it valid.
    let steering = unsafe { &*user_data.cast::<Steering>() };
    (steering.is_unwanted)()
}

//! A story made ready to play, with its recordings, models, cast and set. The live player and the
//! writer's tools both start from here. It knows nothing of live devices.
//!
//! | Job | Modules |
//! | --- | --- |
//! | Load a story and start visits | [`story`], [`visit_options`], [`scripted`] |
//! | Give it voices | [`takes`], [`voices`], [`names`] |
//! | Hear and understand the visitor | [`recognition`], [`understanding`] |
//! | Build its cast and set | [`recipes`], [`scenery`] |
//! | Show a visit as text | [`captions`], [`ending_card`], [`transcript`] |
//! | Small things that the programs share | [`own_program`], [`statistics`], [`table`] |

#![warn(missing_docs)]

pub mod captions;
mod compiling;
pub mod ending_card;
pub mod names;
pub mod own_program;
pub mod recipes;
pub mod recognition;
pub mod scenery;
pub mod scripted;
pub mod statistics;
pub mod story;
pub mod table;
pub mod takes;
pub mod transcript;
pub mod understanding;
pub mod visit_options;
pub mod voices;

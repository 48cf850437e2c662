//! The story language's compiler. It reads all that it can, and reports all errors together.
//!
//! From the lowest layer to the highest:
//!
//! | Module | Job |
//! | --- | --- |
//! | `syntax` | Splits files into nested lines, and lines into words |
//! | `names` | Gathers every declared name, in a pass of its own |
//! | `expressions` | Reads conditions and effects |
//! | `compiler` | Holds the story as it grows, and the problems found |
//! | `steps` | Reads what is played: dialogue, staging, questions, replies |
//! | `declarations` | Reads the lines that are not indented |
//! | `checks`, `summaries` | Look over the whole story |
//! | `draft` | Runs these in order |

mod checks;
mod compiler;
mod declarations;
mod draft;
mod expressions;
mod ids;
mod names;
mod steps;
mod summaries;
mod syntax;

pub use draft::{Compiled, Draft};
pub use ids::write_line_ids;

//! The staff panel's server. It has a thread of its own, and reaches the station only through a
//! queue of orders and a copy of its status, so no client can hold up a frame.
//!
//! | Job | Modules |
//! | --- | --- |
//! | What the parts share | `reply`, `station_handle` |
//! | Who is served | `connections`, `rate`, `guard` |
//! | What is served | `page`, `metrics`, `names`, `routes` |
//! | HTTP | `request`, `server` |

mod connections;
mod guard;
mod metrics;
mod names;
mod page;
mod rate;
mod reply;
mod request;
mod routes;
mod server;
mod station_handle;

pub use server::{listen, serve};
pub use station_handle::StationHandle;

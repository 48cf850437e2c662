//! What passes along the pipes to a recogniser's process.
//!
//! An order goes down as a byte for its kind, a little-endian 32-bit number, and a body if it has
//! one. A reply comes back as a line of JSON.

use std::io::Read;

use serde::{Deserialize, Serialize};

const FEED: u8 = 0;
const TRANSCRIBE: u8 = 1;
const WITHDRAW: u8 = 2;
const RESET: u8 = 3;
const SETTLE: u8 = 4;
const EXPECT: u8 = 5;
/// About a minute of sound. An order with more is taken for garbage.
const MOST_FED_SAMPLES: u32 = 1_000_000;

/// A call on the [`Recogniser`](super::recogniser::Recogniser) in the other process.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Order {
    Feed(Vec<i16>),
    /// Asks for the words so far. The answer carries this number, which is never 0.
    Transcribe(u32),
    /// The last transcript is no longer wanted.
    Withdraw,
    Settle,
    Reset,
    /// Another story's names and words.
    Expect(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Reply {
    /// The model is loaded.
    Ready,
    /// The model cannot be loaded, for this reason.
    Failed(String),
    /// A [`Transcript`]'s number and text.
    Words(u32, String),
}

/// The answer to the [`Order::Transcribe`] with this number.
pub(crate) struct Transcript {
    pub number: u32,
    pub text: String,
}

impl Order {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        match self {
            Order::Feed(samples) => {
                let mut bytes = header(FEED, samples.len() as u32);
                bytes.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
                bytes
            }
            Order::Expect(prompt) => {
                let mut bytes = header(EXPECT, prompt.len() as u32);
                bytes.extend(prompt.as_bytes());
                bytes
            }
            Order::Transcribe(number) => header(TRANSCRIBE, *number),
            Order::Withdraw => header(WITHDRAW, 0),
            Order::Reset => header(RESET, 0),
            Order::Settle => header(SETTLE, 0),
        }
    }

    /// `None` at the end of the input, or if it holds no order.
    pub(super) fn read(input: &mut impl Read) -> Option<Order> {
        let mut header = [0; 5];
        input.read_exact(&mut header).ok()?;
        let [kind, number @ ..] = header;
        let number = u32::from_le_bytes(number);
        match kind {
            FEED if number <= MOST_FED_SAMPLES => read_samples(input, number).map(Order::Feed),
            EXPECT => {
                let prompt = std::io::read_to_string(input.take(number.into()));
                prompt.ok().map(Order::Expect)
            }
            TRANSCRIBE => Some(Order::Transcribe(number)),
            WITHDRAW => Some(Order::Withdraw),
            RESET => Some(Order::Reset),
            SETTLE => Some(Order::Settle),
            _ => None,
        }
    }
}

fn header(kind: u8, number: u32) -> Vec<u8> {
    let mut bytes = vec![kind];
    bytes.extend(number.to_le_bytes());
    bytes
}

fn read_samples(input: &mut impl Read, count: u32) -> Option<Vec<i16>> {
    let mut bytes = vec![0; count as usize * size_of::<i16>()];
    input.read_exact(&mut bytes).ok()?;
    let (pairs, _) = bytes.as_chunks();
    Some(pairs.iter().copied().map(i16::from_le_bytes).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orders_are_read_as_they_were_written() {
        let orders = [
            Order::Expect("Zoë and Ben.".into()),
            Order::Feed(vec![i16::MIN, 0, 7]),
            Order::Transcribe(3),
            Order::Withdraw,
            Order::Settle,
            Order::Reset,
        ];
        let bytes: Vec<u8> = orders.iter().flat_map(Order::to_bytes).collect();
        let mut input = bytes.as_slice();
        let read: Vec<Order> = std::iter::from_fn(|| Order::read(&mut input)).collect();
        assert_eq!(read, orders);
    }

    #[test]
    fn garbage_is_no_order() {
        assert_eq!(Order::read(&mut header(FEED, u32::MAX).as_slice()), None);
        assert_eq!(Order::read(&mut header(FEED, 1).as_slice()), None);
        assert_eq!(Order::read(&mut b"hello".as_slice()), None);
    }
}

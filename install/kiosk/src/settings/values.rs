//! The kinds of value in the settings. Each is checked as it is read, so that an error can name
//! its line.

use std::net::{SocketAddr, ToSocketAddrs};

use nightcap_library::StoryFiles;
use serde::Deserialize;

const SHORTEST_TOKEN: usize = 16;
const MOST_STORIES: usize = 5;

/// A number between two bounds. They are in tenths, since a constant parameter cannot be a float.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub struct Within<const LEAST_TENTHS: u32, const MOST_TENTHS: u32>(pub f32);

/// From 0 to 2 times the usual loudness.
pub type Volume = Within<0, 20>;

impl<const LEAST_TENTHS: u32, const MOST_TENTHS: u32> TryFrom<f64>
    for Within<LEAST_TENTHS, MOST_TENTHS>
{
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        let least = f64::from(LEAST_TENTHS) / 10.0;
        let most = f64::from(MOST_TENTHS) / 10.0;
        if !(least..=most).contains(&value) {
            return Err(format!("give a number from {least} to {most}"));
        }
        Ok(Within(value as f32))
    }
}

/// Where the panel listens.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(pub SocketAddr);

impl TryFrom<String> for Address {
    type Error = String;

    fn try_from(text: String) -> Result<Address, String> {
        parse_address(&text).map(Address)
    }
}

/// Reads an address and a port. The only name that is looked up is `localhost`.
pub fn parse_address(text: &str) -> Result<SocketAddr, String> {
    let address = if text.starts_with("localhost:") {
        let found = text.to_socket_addrs().ok();
        found.and_then(|mut addresses| addresses.find(SocketAddr::is_ipv4))
    } else {
        text.parse().ok()
    };
    address.ok_or_else(|| "give an address and a port, such as 127.0.0.1:8470".into())
}

/// The secret that staff give the panel. It is empty if there is none.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(pub String);

impl TryFrom<String> for Token {
    type Error = String;

    fn try_from(text: String) -> Result<Token, String> {
        let is_long_enough = text.len() >= SHORTEST_TOKEN;
        let is_one_word = text.bytes().all(|byte| byte.is_ascii_graphic());
        if text.is_empty() || (is_long_enough && is_one_word) {
            return Ok(Token(text));
        }
        Err(format!(
            "give at least {SHORTEST_TOKEN} letters and digits, with no spaces"
        ))
    }
}

/// The stories on offer, each as a built-in one's name or as a folder.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Stories(pub Vec<String>);

impl TryFrom<Vec<String>> for Stories {
    type Error = String;

    fn try_from(stories: Vec<String>) -> Result<Stories, String> {
        for story in &stories {
            StoryFiles::open(story).map_err(|error| error.to_string())?;
        }
        if !(1..=MOST_STORIES).contains(&stories.len()) {
            return Err(format!("list from 1 to {MOST_STORIES} stories"));
        }
        Ok(Stories(stories))
    }
}

/// What visitors see the story in.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Display {
    /// A window, until a headset turns up.
    Auto,
    /// The headset, which is waited for if it is not there.
    Vr,
    /// A window.
    Flat,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_out_of_bounds_is_told_the_bounds() {
        assert_eq!(Volume::try_from(2.0), Ok(Within(2.0)));
        for wrong in [-0.1, 2.1, f64::NAN] {
            let refusal = Volume::try_from(wrong).unwrap_err();
            assert_eq!(refusal, "give a number from 0 to 2");
        }
    }

    #[test]
    fn an_address_is_numbers_and_a_port() {
        assert!(parse_address("127.0.0.1:8470").is_ok());
        for wrong in ["127.0.0.1", "8470", "kiosk:8470"] {
            assert!(parse_address(wrong).is_err(), "{wrong}");
        }
    }

    #[test]
    fn a_token_is_absent_or_one_long_word() {
        let is_taken = |text: &str| Token::try_from(text.to_owned()).is_ok();
        assert!(is_taken(""));
        assert!(is_taken("0123456789abcdef"));
        assert!(!is_taken("short"));
        assert!(!is_taken("long enough, but with spaces"));
    }
}

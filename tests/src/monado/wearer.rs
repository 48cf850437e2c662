//! Sends a posture to Monado all the time, as a headset's tracking would.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::packet::{self, PACKET_BYTES};
use super::posture::{Posture, START};
use crate::waiting::eventually;

/// Where the remote driver listens, in the test's own network.
const DRIVER_ADDRESS: &str = "127.0.0.1:4242";
const PACKET_INTERVAL: Duration = Duration::from_millis(20);
const PACKETS_A_SECOND: u32 = 50;

/// It holds its posture until it is dropped, and finds a runtime that has been started again.
pub struct Wearer {
    posture: Arc<Mutex<Posture>>,
}

impl Wearer {
    /// Puts the headset on, standing at the [`START`].
    pub fn arrives() -> Wearer {
        let posture = Arc::new(Mutex::new(Posture::standing(START)));
        let shared = Arc::downgrade(&posture);
        thread::spawn(move || {
            while shared.strong_count() > 0 {
                // An error only means that the runtime is not there just now.
                let _ = stream(&shared);
                thread::sleep(PACKET_INTERVAL);
            }
        });
        Wearer { posture }
    }

    /// Moves there over a second, and stays for another.
    pub fn goes(&self, to: Posture) {
        let from = *self.posture.lock().unwrap();
        for step in 1..=PACKETS_A_SECOND {
            let share = step as f32 / PACKETS_A_SECOND as f32;
            *self.posture.lock().unwrap() = from.toward(to, share);
            thread::sleep(PACKET_INTERVAL);
        }
        thread::sleep(PACKET_INTERVAL * PACKETS_A_SECOND);
    }

    /// Goes through the postures until something comes of it, since a starved program can miss a
    /// movement.
    pub fn tries<T>(&self, postures: &[Posture], found: impl Fn() -> Option<T>) -> Option<T> {
        let mut postures = postures.iter().cycle();
        eventually(|| {
            self.goes(*postures.next().unwrap());
            found()
        })
    }
}

/// Sends packets until the wearer or the runtime has gone.
fn stream(shared: &Weak<Mutex<Posture>>) -> io::Result<()> {
    let mut socket = TcpStream::connect(DRIVER_ADDRESS)?;
    let connected = Instant::now();
    // The driver speaks first, with two packets of its own.
    socket.read_exact(&mut [0; 2 * PACKET_BYTES])?;
    socket.set_nodelay(true)?;
    while let Some(posture) = shared.upgrade().map(|posture| *posture.lock().unwrap()) {
        let seconds = connected.elapsed().as_secs_f32();
        socket.write_all(&packet::encode(&posture, seconds))?;
        thread::sleep(PACKET_INTERVAL);
    }
    Ok(())
}

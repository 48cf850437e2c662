//! Monado, and a scripted wearer of its remote devices.

use std::f32::consts::TAU;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use crate::{alone, data_folder, eventually, program, repository};

const PACKET_BYTES: usize = 376;
const PACKET_INTERVAL: Duration = Duration::from_millis(20);
/// Where the visitor starts on the set, facing north, which is the runtime's own forward.
pub const START: [f32; 2] = [-1.75, 4.15];

/// The program, in Monado's Debian folder. `None` means that the calling test has just been run
/// again, in a network of its own beside Monado, and has passed.
pub fn beside_monado() -> Option<Command> {
    if std::env::var_os("NIGHTCAP_BESIDE_MONADO").is_some() {
        let mut command = Command::new("chroot");
        command
            .arg(std::env::var_os("MONADO_ROOT").unwrap())
            .arg(program());
        return Some(command);
    }
    let (_alone, home, scratch) = (alone(), data_folder(), tempfile::tempdir().unwrap());
    let mut command = Command::new(repository().join("tests/monado"));
    command
        .arg("run")
        .args([program().parent().unwrap(), &home, scratch.path()])
        .args(["--", "env"]);
    command.args([
        format!("NIGHTCAP_HOME={}", home.display()),
        format!("TMPDIR={}", scratch.path().display()),
    ]);
    command.arg(std::env::current_exe().unwrap());
    let status = command
        .args([
            std::thread::current().name().unwrap(),
            "--exact",
            "--nocapture",
        ])
        .status();
    assert!(status.unwrap().success());
    None
}

/// `kill` or `start`.
pub fn monado(order: &str) {
    assert!(
        Command::new(repository().join("tests/monado"))
            .arg(order)
            .status()
            .unwrap()
            .success()
    );
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hands {
    Tracked,
    Controllers,
    Lost,
}

/// Places are on the set.
#[derive(Clone, Copy)]
pub struct Posture {
    pub head: [f32; 3],
    /// Left, then right.
    pub palms: [[f32; 3]; 2],
    /// Of the right hand.
    pub is_closed: bool,
    pub hands: Hands,
    /// A worn headset sways, and one on its stand does not.
    pub is_worn: bool,
}

impl Posture {
    pub fn standing([x, z]: [f32; 2]) -> Posture {
        let palms = [[x - 0.25, 0.7, z], [x + 0.25, 0.7, z]];
        Posture {
            head: [x, 1.6, z],
            palms,
            is_closed: false,
            hands: Hands::Tracked,
            is_worn: true,
        }
    }

    pub fn reaching(self, right: [f32; 3]) -> Posture {
        Posture {
            palms: [self.palms[0], right],
            ..self
        }
    }

    pub fn gripping(self) -> Posture {
        Posture {
            is_closed: true,
            ..self
        }
    }

    fn packet(&self, time: f32) -> Vec<u8> {
        let floats = |values: &[f32]| {
            values
                .iter()
                .flat_map(|value| value.to_le_bytes())
                .collect::<Vec<u8>>()
        };
        let pose =
            |[x, y, z]: [f32; 3]| floats(&[0.0, 0.0, 0.0, 1.0, x - START[0], y, z - START[1]]);
        let hand = |palm: [f32; 3], is_closed: bool| {
            let grasp = |with: Hands| f32::from(u8::from(is_closed && self.hands == with));
            let flags = vec![
                u8::from(self.hands == Hands::Tracked),
                u8::from(self.hands != Hands::Lost),
            ];
            let (curls, trigger) = (
                floats(&[grasp(Hands::Tracked); 5]),
                floats(&[grasp(Hands::Controllers)]),
            );
            [
                pose(palm),
                floats(&[0.0; 6]),
                curls,
                trigger,
                floats(&[0.0; 7]),
                flags,
                vec![0; 14],
            ]
            .concat()
        };
        let ([x, y, z], sway) = (
            self.head,
            if self.is_worn {
                0.004 * (time * TAU / 3.0).sin()
            } else {
                0.0
            },
        );
        let head = [
            b"mndrmt3\0".to_vec(),
            vec![0; 96],
            pose([x + sway, y, z]),
            vec![0; 4],
        ]
        .concat();
        [
            head,
            hand(self.palms[0], false),
            hand(self.palms[1], self.is_closed),
        ]
        .concat()
    }
}

/// It holds its posture until it is dropped, and finds a runtime that has been started again.
pub struct Wearer(Arc<Mutex<Posture>>);

fn stream(posture: &Weak<Mutex<Posture>>) -> Option<()> {
    let (mut socket, started) = (TcpStream::connect("127.0.0.1:4242").ok()?, Instant::now());
    socket
        .read_exact(&mut [0; 2 * PACKET_BYTES])
        .and_then(|()| socket.set_nodelay(true))
        .ok()?;
    loop {
        let packet = posture
            .upgrade()?
            .lock()
            .unwrap()
            .packet(started.elapsed().as_secs_f32());
        assert_eq!(packet.len(), PACKET_BYTES);
        socket.write_all(&packet).ok()?;
        std::thread::sleep(PACKET_INTERVAL);
    }
}

impl Wearer {
    pub fn arrives() -> Wearer {
        let posture = Arc::new(Mutex::new(Posture::standing(START)));
        let shared = Arc::downgrade(&posture);
        std::thread::spawn(move || {
            while shared.strong_count() > 0 {
                stream(&shared);
                std::thread::sleep(PACKET_INTERVAL);
            }
        });
        Wearer(posture)
    }

    /// Moves there over a second, and stays for another.
    pub fn goes(&self, to: Posture) {
        const STEPS: u32 = 50;
        let from = *self.0.lock().unwrap();
        for step in 1..=STEPS {
            let share = step as f32 / STEPS as f32;
            let between = |a: [f32; 3], b: [f32; 3]| {
                [0, 1, 2].map(|axis| a[axis] + (b[axis] - a[axis]) * share)
            };
            let palms = [0, 1].map(|side| between(from.palms[side], to.palms[side]));
            *self.0.lock().unwrap() = Posture {
                head: between(from.head, to.head),
                palms,
                ..to
            };
            std::thread::sleep(PACKET_INTERVAL);
        }
        std::thread::sleep(PACKET_INTERVAL * STEPS);
    }

    /// Goes through the postures until something comes of it, since a starved program can miss a movement.
    pub fn tries<T>(&self, postures: &[Posture], found: impl Fn() -> Option<T>) -> Option<T> {
        let mut postures = postures.iter().cycle();
        eventually(|| {
            self.goes(*postures.next().unwrap());
            found()
        })
    }
}

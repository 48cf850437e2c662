//! Both ends of the pipe to a recogniser's process: orders go down it, and lines of JSON come back.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use serde::{Deserialize, Serialize};

use super::Recogniser;

/// About a minute of speech. A recogniser further behind than this has stalled.
const MOST_ORDERS_WAITING: usize = 4000;
const LONGEST_START: Duration = Duration::from_secs(90);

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
enum Reply {
    Ready,
    Failed(String),
    Words(u32, String),
}

impl Order {
    fn bytes(&self) -> Vec<u8> {
        let (kind, number, body) = match self {
            Order::Feed(samples) => (
                0,
                samples.len() as u32,
                samples
                    .iter()
                    .flat_map(|sample| sample.to_le_bytes())
                    .collect(),
            ),
            Order::Transcribe(number) => (1, *number, Vec::new()),
            Order::Withdraw => (2, 0, Vec::new()),
            Order::Reset => (3, 0, Vec::new()),
            Order::Settle => (4, 0, Vec::new()),
            Order::Expect(prompt) => (5, prompt.len() as u32, prompt.as_bytes().to_vec()),
        };
        [kind]
            .into_iter()
            .chain(number.to_le_bytes())
            .chain(body)
            .collect()
    }

    fn read(input: &mut impl Read) -> Option<Order> {
        let mut head = [0; 5];
        input.read_exact(&mut head).ok()?;
        let [kind, number @ ..] = head;
        Some(match (kind, u32::from_le_bytes(number)) {
            (0, count @ ..=1_000_000) => {
                let mut bytes = vec![0; count as usize * 2];
                input.read_exact(&mut bytes).ok()?;
                Order::Feed(
                    bytes
                        .as_chunks::<2>()
                        .0
                        .iter()
                        .map(|pair| i16::from_le_bytes(*pair))
                        .collect(),
                )
            }
            (1, number) => Order::Transcribe(number),
            (2, _) => Order::Withdraw,
            (3, _) => Order::Reset,
            (4, _) => Order::Settle,
            (5, length) => Order::Expect(std::io::read_to_string(input.take(length.into())).ok()?),
            _ => return None,
        })
    }
}

/// The recogniser's end. It serves standard input and output until its parent closes them.
pub fn serve_recogniser(recogniser: Result<Box<dyn Recogniser>>) -> Result<()> {
    let reply = |reply: Reply| -> Result<()> {
        Ok(writeln!(
            std::io::stdout(),
            "{}",
            serde_json::to_string(&reply)?
        )?)
    };
    let mut recogniser = match recogniser {
        Ok(recogniser) => recogniser,
        Err(error) => return reply(Reply::Failed(format!("{error:#}"))),
    };
    reply(Reply::Ready)?;
    let (wanted, (send, orders)) = (Arc::new(AtomicU32::new(0)), mpsc::channel());
    let latest = wanted.clone();
    // Orders are read ahead, so that a withdrawal can stop a transcript that is under way.
    std::thread::spawn(move || {
        while let Some(order) = Order::read(&mut std::io::stdin().lock()) {
            match order {
                Order::Transcribe(number) => latest.store(number, Ordering::Relaxed),
                Order::Withdraw | Order::Reset => latest.store(0, Ordering::Relaxed),
                Order::Feed(_) | Order::Settle | Order::Expect(_) => {}
            }
            let _ = send.send(order);
        }
    });
    for order in orders {
        match order {
            Order::Feed(samples) => recogniser.feed(&samples)?,
            Order::Reset => recogniser.reset(),
            Order::Withdraw => {}
            Order::Expect(prompt) => recogniser.expect(&prompt),
            Order::Settle => recogniser.settle(),
            Order::Transcribe(number) => {
                let is_unwanted = || wanted.load(Ordering::Relaxed) != number;
                match (!is_unwanted()).then(|| recogniser.transcribe(&is_unwanted)) {
                    Some(Ok(text)) => reply(Reply::Words(number, text))?,
                    Some(Err(error)) if !is_unwanted() => return Err(error),
                    _ => {}
                }
            }
        }
    }
    Ok(())
}

/// The listener's end. Dropping it ends the process.
pub struct RecogniserProcess {
    child: Child,
    orders: SyncSender<Order>,
    replies: Receiver<Reply>,
}

impl RecogniserProcess {
    /// Runs a command that calls [`serve_recogniser`], and waits until its model is loaded.
    pub fn start(mut command: Command) -> Result<RecogniserProcess> {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("cannot start the recogniser")?;
        let (mut input, output) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .context("the recogniser has no pipes")?;
        let ((orders, queue), (send, replies)) = (
            mpsc::sync_channel::<Order>(MOST_ORDERS_WAITING),
            mpsc::channel(),
        );
        std::thread::spawn(move || {
            queue
                .iter()
                .try_for_each(|order| input.write_all(&order.bytes()))
        });
        std::thread::spawn(move || {
            let lines = BufReader::new(output).lines().map_while(Result::ok);
            lines
                .filter_map(|line| serde_json::from_str(&line).ok())
                .try_for_each(|reply| send.send(reply))
        });
        let process = RecogniserProcess {
            child,
            orders,
            replies,
        };
        match process.replies.recv_timeout(LONGEST_START) {
            Ok(Reply::Ready) => Ok(process),
            Ok(Reply::Failed(why)) => bail!(why),
            _ => bail!("the recogniser stopped while loading its model"),
        }
    }

    pub(crate) fn send(&self, order: Order) -> Result<()> {
        self.orders
            .try_send(order)
            .map_err(|_| anyhow!("the recogniser has stopped taking sound"))
    }

    pub(crate) fn words(&self, patience: Duration) -> Result<Option<(u32, String)>> {
        match self.replies.recv_timeout(patience) {
            Ok(Reply::Words(number, text)) => Ok(Some((number, text))),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            _ => bail!("the recogniser has crashed"),
        }
    }
}

impl Drop for RecogniserProcess {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

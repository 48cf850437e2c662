//! The listener's end of the pipes to a recogniser's process. It never blocks on them.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};

use super::protocol::{Order, Reply, Transcript};

/// About a minute of speech. A recogniser further behind than this has stalled.
const MOST_ORDERS_WAITING: usize = 4000;
const LONGEST_START: Duration = Duration::from_secs(90);

/// A recogniser that runs in a child process. Dropping it ends the process.
pub struct RecogniserProcess {
    child: Child,
    orders: SyncSender<Order>,
    replies: Receiver<Reply>,
}

impl RecogniserProcess {
    /// Runs a command that calls [`serve_recogniser`](super::server::serve_recogniser), and waits
    /// until its model is loaded.
    pub fn start(mut command: Command) -> Result<RecogniserProcess> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().context("cannot start the recogniser")?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, output) = pipes.context("the recogniser has no pipes")?;
        let process = RecogniserProcess {
            child,
            orders: spawn_writer(input),
            replies: spawn_reader(output),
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

    /// `None` if none comes within `patience`.
    pub(crate) fn next_transcript(&self, patience: Duration) -> Result<Option<Transcript>> {
        match self.replies.recv_timeout(patience) {
            Ok(Reply::Words(number, text)) => Ok(Some(Transcript { number, text })),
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

fn spawn_writer(mut input: ChildStdin) -> SyncSender<Order> {
    let (sender, orders) = mpsc::sync_channel::<Order>(MOST_ORDERS_WAITING);
    std::thread::spawn(move || {
        for order in orders {
            if input.write_all(&order.to_bytes()).is_err() {
                break;
            }
        }
    });
    sender
}

fn spawn_reader(output: ChildStdout) -> Receiver<Reply> {
    let (sender, replies) = mpsc::channel();
    std::thread::spawn(move || {
        for line in BufReader::new(output).lines().map_while(Result::ok) {
            // A native library may print lines of its own.
            let Ok(reply) = serde_json::from_str(&line) else {
                continue;
            };
            if sender.send(reply).is_err() {
                break;
            }
        }
    });
    replies
}

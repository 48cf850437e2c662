//! The recogniser's end of the pipes: it carries out the orders on its standard input.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver};

use anyhow::Result;

use super::protocol::{Order, Reply};
use super::recogniser::Recogniser;

/// Stands for no transcript, since none has this number.
const NONE_WANTED: u32 = 0;

/// Serves standard input and output until the parent closes them. If the recogniser could not be
/// opened, it tells the parent why.
pub fn serve_recogniser(recogniser: Result<Box<dyn Recogniser>>) -> Result<()> {
    let mut recogniser = match recogniser {
        Ok(recogniser) => recogniser,
        Err(error) => return reply(&Reply::Failed(format!("{error:#}"))),
    };
    reply(&Reply::Ready)?;
    let wanted_number = Arc::new(AtomicU32::new(NONE_WANTED));
    for order in read_ahead(wanted_number.clone()) {
        match order {
            Order::Feed(samples) => recogniser.feed(&samples)?,
            Order::Transcribe(number) => transcribe(&mut *recogniser, number, &wanted_number)?,
            Order::Withdraw => {}
            Order::Settle => recogniser.settle(),
            Order::Reset => recogniser.reset(),
            Order::Expect(prompt) => recogniser.expect(&prompt),
        }
    }
    Ok(())
}

/// Reads orders on another thread, so that a withdrawal can stop a transcript that is under way.
fn read_ahead(wanted_number: Arc<AtomicU32>) -> Receiver<Order> {
    let (sender, orders) = mpsc::channel();
    std::thread::spawn(move || {
        while let Some(order) = Order::read(&mut std::io::stdin().lock()) {
            match order {
                Order::Transcribe(number) => wanted_number.store(number, Ordering::Relaxed),
                Order::Withdraw | Order::Reset => {
                    wanted_number.store(NONE_WANTED, Ordering::Relaxed)
                }
                Order::Feed(_) | Order::Settle | Order::Expect(_) => {}
            }
            let _ = sender.send(order);
        }
    });
    orders
}

fn transcribe(
    recogniser: &mut dyn Recogniser,
    number: u32,
    wanted_number: &AtomicU32,
) -> Result<()> {
    let is_unwanted = || wanted_number.load(Ordering::Relaxed) != number;
    if is_unwanted() {
        return Ok(());
    }
    match recogniser.transcribe(&is_unwanted) {
        Ok(text) => reply(&Reply::Words(number, text)),
        Err(_) if is_unwanted() => Ok(()),
        Err(error) => Err(error),
    }
}

fn reply(reply: &Reply) -> Result<()> {
    let json = serde_json::to_string(reply)?;
    writeln!(std::io::stdout(), "{json}")?;
    Ok(())
}

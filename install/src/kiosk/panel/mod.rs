//! The staff panel's server. It has a thread of its own, and reaches the station only through a
//! queue of orders and a copy of its status, so no client can hold up a frame.

mod connections;
mod guard;
mod names;
mod page;
mod rate;
mod routes;

use std::net::TcpListener;
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use hyper::StatusCode;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;

use super::log::LogFile;
use super::name_list::NameFile;
use super::order::Order;
use super::settings::PanelSettings;
use super::status::Status;
use connections::{Client, Connections};
use guard::{Guard, Refusal, refusal};

const MOST_HEAD_BYTES: usize = 16 * 1024;
const HEAD_PATIENCE: Duration = Duration::from_secs(5);
/// Each connection carries one request, and is closed after this long whatever it is doing.
const CONNECTION_PATIENCE: Duration = Duration::from_secs(10);
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

/// All that the panel has of the station.
pub struct Backstage {
    pub status: Arc<Mutex<Status>>,
    pub orders: SyncSender<Order>,
    pub log: Arc<LogFile>,
    pub names: NameFile,
}

impl Backstage {
    fn order(&self, order: Order) -> Result<(), Refusal> {
        let busy = |_| {
            refusal(
                StatusCode::SERVICE_UNAVAILABLE,
                "The station is not taking orders.",
            )
        };
        self.orders.try_send(order).map_err(busy)
    }
}

/// Takes the panel's address. One that other machines can reach needs a token.
pub fn listen(settings: &PanelSettings) -> Result<TcpListener> {
    let address = settings.address.0;
    ensure!(
        address.ip().is_loopback() || !settings.token.0.is_empty(),
        "other machines could reach the panel at {address}, so it needs a token; set `token` under [panel] in nightcap.toml"
    );
    TcpListener::bind(address).with_context(|| {
        format!(
            "the panel cannot listen at {address}; stop the other kiosk, or choose another port"
        )
    })
}

/// Answers on a thread of its own until the program ends.
pub fn serve(listener: TcpListener, settings: &PanelSettings, backstage: Backstage) -> Result<()> {
    listener.set_nonblocking(true)?;
    // With one thread for the disk, two changes to the names cannot overlap.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(1)
        .build()?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    let guard = Arc::new(Guard::new(&settings.token.0));
    std::thread::spawn(move || runtime.block_on(accept(listener, guard, Arc::new(backstage))));
    Ok(())
}

async fn accept(listener: tokio::net::TcpListener, guard: Arc<Guard>, backstage: Arc<Backstage>) {
    let mut connections = Connections::default();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(ACCEPT_RETRY).await;
            continue;
        };
        let client = Arc::new(Client::new(peer.ip()));
        let task = tokio::spawn(converse(
            stream,
            client.clone(),
            guard.clone(),
            backstage.clone(),
        ));
        connections.add(client, task.abort_handle());
        // A request that has arrived is read before a rush of connections can push it out.
        tokio::task::yield_now().await;
    }
}

async fn converse(
    stream: TcpStream,
    client: Arc<Client>,
    guard: Arc<Guard>,
    backstage: Arc<Backstage>,
) {
    let service = service_fn(|request| routes::answer(request, &client, &guard, &backstage));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_PATIENCE)
        .max_buf_size(MOST_HEAD_BYTES)
        .keep_alive(false)
        .serve_connection(TokioIo::new(stream), service);
    let _ = tokio::time::timeout(CONNECTION_PATIENCE, connection).await;
}

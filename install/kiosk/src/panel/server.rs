//! Listens for connections, and gives each a short time for one request.

use std::convert::Infallible;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;

use super::connections::{Client, Connections};
use super::guard::Guard;
use super::reply::Reply;
use super::request;
use super::station_handle::StationHandle;
use crate::settings::PanelSettings;

const MOST_HEAD_BYTES: usize = 16 * 1024;
const HEAD_TIMEOUT: Duration = Duration::from_secs(5);
/// A connection is closed after this long, whatever it is doing.
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(10);
const ACCEPT_RETRY_INTERVAL: Duration = Duration::from_millis(100);

/// Takes the panel's address. One that other machines can reach needs a token.
pub fn listen(settings: &PanelSettings) -> Result<TcpListener> {
    let address = settings.address.0;
    let has_token = !settings.token.0.is_empty();
    ensure!(
        has_token || address.ip().is_loopback(),
        "other machines could reach the panel at {address}, so it needs a token; \
        set `token` under [panel] in nightcap.toml"
    );
    TcpListener::bind(address).with_context(|| {
        format!(
            "the panel cannot listen at {address}; stop the other kiosk, or choose another port"
        )
    })
}

/// Answers on a thread of its own until the program ends.
pub fn serve(
    listener: TcpListener,
    settings: &PanelSettings,
    station: StationHandle,
) -> Result<()> {
    listener.set_nonblocking(true)?;
    // With one thread for the disk, two changes to the names cannot overlap.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(1)
        .build()?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    let server = Arc::new(Server {
        guard: Guard::new(&settings.token.0),
        station: Arc::new(station),
    });
    std::thread::spawn(move || runtime.block_on(server.accept(listener)));
    Ok(())
}

/// What all connections share.
struct Server {
    guard: Guard,
    station: Arc<StationHandle>,
}

impl Server {
    async fn accept(self: Arc<Self>, listener: tokio::net::TcpListener) {
        let mut connections = Connections::default();
        loop {
            let Ok((stream, peer)) = listener.accept().await else {
                tokio::time::sleep(ACCEPT_RETRY_INTERVAL).await;
                continue;
            };
            let client = Arc::new(Client::new(peer.ip()));
            let task = tokio::spawn(self.clone().serve_connection(stream, client.clone()));
            connections.add(client, task.abort_handle());
            // A request that has arrived is read before a rush of connections can push it out.
            tokio::task::yield_now().await;
        }
    }

    async fn serve_connection(self: Arc<Self>, stream: TcpStream, client: Arc<Client>) {
        let service = service_fn(|incoming| {
            let answer = request::answer(incoming, &client, &self.guard, &self.station);
            async move {
                let reply = answer.await.unwrap_or_else(Reply::from);
                Ok::<_, Infallible>(reply.into_response())
            }
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_TIMEOUT)
            .max_buf_size(MOST_HEAD_BYTES)
            .keep_alive(false)
            .serve_connection(TokioIo::new(stream), service);
        let _ = tokio::time::timeout(CONNECTION_TIMEOUT, connection).await;
    }
}

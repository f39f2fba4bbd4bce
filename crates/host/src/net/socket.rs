//! One WebSocket: heartbeats and limits are kept here, and all else goes to the hall and back.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{Message as Frame, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use tokio::sync::mpsc::{self, Receiver};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::limits::{Allowance, Pass};
use super::{Server, origin};
use crate::feed::text;
use crate::hall::{LinkId, Mail};
use crate::protocol::{Message, Request};

pub(super) async fn open(
    State(server): State<Arc<Server>>,
    Extension(pass): Extension<Arc<Pass>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !origin::is_own_page(&headers) {
        return (StatusCode::FORBIDDEN, "Only the host's own page may connect.").into_response();
    }
    let most = server.limits.message_bytes;
    let upgrade = upgrade.max_message_size(most).max_frame_size(most).read_buffer_size(1024);
    upgrade.on_upgrade(move |mut socket| async move {
        let id = server.last_link.fetch_add(1, Ordering::Relaxed);
        let (outbox, outgoing) = mpsc::channel(server.limits.backlog);
        let _ = server.hall.send(Mail::Opened(id, outbox));
        let offence = converse(&server, id, &mut socket, outgoing).await;
        let _ = server.hall.send(Mail::Closed(id));
        if let Some(reason) = offence {
            send(&server, &mut socket, text(&Message::Closed { reason })).await;
        }
        drop(pass);
    })
}

async fn send(server: &Server, socket: &mut WebSocket, text: Utf8Bytes) -> Option<()> {
    timeout(server.limits.silence, socket.send(Frame::Text(text))).await.ok()?.ok()
}

/// Until the connection ends. Gives the reason if the client is to blame.
async fn converse(
    server: &Server,
    id: LinkId,
    socket: &mut WebSocket,
    mut outgoing: Receiver<Utf8Bytes>,
) -> Option<&'static str> {
    let limits = &server.limits;
    let mut allowance = Allowance::new(limits.messages_a_second.into());
    let mut beats = interval_at(Instant::now() + limits.heartbeat, limits.heartbeat);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    // Counted in beats, so that a host that was itself held up does not take everyone for gone.
    let mut unanswered = 0;
    loop {
        tokio::select! {
            text = outgoing.recv() => send(server, socket, text?).await?,
            _ = beats.tick() => {
                unanswered += 1;
                if limits.heartbeat * unanswered > limits.silence {
                    return None;
                }
                send(server, socket, text(&Message::Beat)).await?;
            }
            frame = socket.recv() => {
                let Ok(frame) = frame? else { return Some("A message was too large or broken.") };
                if !allowance.spend() {
                    return Some("Too many messages.");
                }
                let request = match frame {
                    Frame::Text(text) => serde_json::from_str::<Request>(&text).ok(),
                    Frame::Binary(_) => None,
                    Frame::Close(_) => return None,
                    // A browser answers pings even for a page that is frozen.
                    Frame::Ping(_) | Frame::Pong(_) => continue,
                };
                unanswered = 0;
                match request {
                    None => return Some("A message was not understood."),
                    Some(Request::Beat) => {}
                    Some(request) => server.hall.send(Mail::Heard(id, request)).ok()?,
                }
            }
        }
    }
}

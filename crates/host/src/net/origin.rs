//! Keeps other web sites out, which a browser on the same network would otherwise let in.

use std::net::IpAddr;

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// Names that only a local network can give out.
const LOCAL_ENDINGS: [&str; 5] = [".local", ".lan", ".home.arpa", ".internal", ".localhost"];

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// A public name is refused: its owner could point it at this computer, and their page would be of our origin.
fn is_local(host: &Authority) -> bool {
    let name = host.host().trim_matches(['[', ']']).to_ascii_lowercase();
    name.parse::<IpAddr>().is_ok()
        || !name.contains('.')
        || LOCAL_ENDINGS.iter().any(|end| name.ends_with(end))
}

pub(super) fn is_own_page(headers: &HeaderMap) -> bool {
    let origin = text(headers, header::ORIGIN).and_then(|origin| origin.strip_prefix("http://"));
    origin.zip(text(headers, header::HOST)).is_some_and(|(origin, host)| origin.eq_ignore_ascii_case(host))
}

pub(super) async fn guard(request: Request, next: Next) -> Response {
    let host = text(request.headers(), header::HOST).and_then(|host| host.parse::<Authority>().ok());
    let Some(host) = host.filter(is_local) else {
        return (StatusCode::FORBIDDEN, "Use the link that the host shows.").into_response();
    };
    let mut response = next.run(request).await;
    // Safari does not count a WebSocket as 'self'.
    let policy = format!(
        "default-src 'self'; connect-src 'self' ws://{host}; img-src 'self' data:; \
         style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let headers = response.headers_mut();
    if let Ok(policy) = HeaderValue::from_str(&policy) {
        headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(policy);
    }
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert("cross-origin-resource-policy", HeaderValue::from_static("same-origin"));
    response
}

//! The player's page and the mode's images. Neither depends on who asks.

use std::borrow::Cow;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use super::Server;

const PAGE: &str = "phone.html";
const FOR_EVER: &str = "max-age=31536000, immutable";
const NO_PAGE: &str = "This build of Duskwright lacks the player's page. \
    Build it again with Node.js 20.19 or later installed; in a checkout, run `npm run build` in ui/.";

#[cfg(ui_from_disk)]
fn read(path: &str) -> Option<Cow<'static, [u8]>> {
    let folder = std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/dist-phone"));
    std::fs::read(folder.join(path)).ok().map(Cow::Owned)
}

#[cfg(not(ui_from_disk))]
fn read(path: &str) -> Option<Cow<'static, [u8]>> {
    static FILES: include_dir::Dir = include_dir::include_dir!("$OUT_DIR/page");
    FILES.get_file(path).map(|file| Cow::Borrowed(file.contents()))
}

fn is_plain(path: &str) -> bool {
    let is_name = |part: &str| {
        !part.is_empty()
            && !part.starts_with('.')
            && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte))
    };
    path.split('/').all(is_name)
}

pub(super) async fn file(uri: Uri) -> Response {
    let path = Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or(PAGE);
    let Some(bytes) = is_plain(path).then(|| read(path)).flatten() else {
        return match path {
            PAGE => (StatusCode::SERVICE_UNAVAILABLE, NO_PAGE).into_response(),
            _ => StatusCode::NOT_FOUND.into_response(),
        };
    };
    let mime = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("json") => "application/json",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    };
    // Assets have their hash in their name.
    let caching = if path.starts_with("assets/") { FOR_EVER } else { "no-cache" };
    ([(header::CONTENT_TYPE, mime), (header::CACHE_CONTROL, caching)], bytes).into_response()
}

/// The digest of the rules is told only to those who were admitted.
pub(super) async fn art(
    State(server): State<Arc<Server>>,
    Path((digest, path)): Path<(String, String)>,
) -> Response {
    let rules = server.rules.get().filter(|rules| rules.digest == digest);
    let Some(image) = rules.as_ref().and_then(|rules| rules.mode.image(&path)) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let headers = [
        (header::CONTENT_TYPE, image.mime),
        (header::CACHE_CONTROL, FOR_EVER),
        // An SVG file that is opened by itself could run a script and read the token.
        (header::CONTENT_SECURITY_POLICY, "sandbox; default-src 'none'; style-src 'unsafe-inline'"),
    ];
    (headers, image.bytes.to_vec()).into_response()
}

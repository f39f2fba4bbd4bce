//! A script's images. The web is asked only by [`download_images`], which the user starts.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use duskwright_clocktower::{Script, as_uri};
use duskwright_scripts::{Address, Image, MAX_IMAGE_BYTES};
use serde::Serialize;
use ts_rs::TS;
use ureq::Agent;
use ureq::http::Uri;
use ureq::tls::TlsConfig;

use super::{load, shelf};
use crate::{Error, PathRequest, Result, Shared, Studio, Topic};

pub const DOWNLOADING: Topic<ImageDownload> = Topic::new("scripts.downloading");

const CONNECTIONS: usize = 4;
const TIME_TO_CONNECT: Duration = Duration::from_secs(8);
const TIME_FOR_AN_IMAGE: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct MissingImages {
    /// Addresses that have not been downloaded.
    pub web: Vec<String>,
    /// The sites that a download would ask.
    pub hosts: Vec<String>,
    /// Paths with no image beside the file, and embedded images that cannot be used.
    pub lost: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct ImageDownload {
    pub total: usize,
    pub loaded: usize,
    /// Each address, and why.
    pub failed: Vec<(String, String)>,
}

/// The flag of the download that runs.
type Cancelled = Shared<Arc<AtomicBool>>;

/// As a `data:` address; `None` if it is not at hand.
pub fn image(studio: &Studio, id: String, address: String) -> Result<Option<String>> {
    Ok(shelf(studio).image(&id, &address).map(|image| image.data_url()))
}

/// As a `data:` address; `None` if the user cancels.
pub fn choose_image(studio: &Studio) -> Result<Option<String>> {
    let request = PathRequest::open_file("Choose an image")
        .filter("Images", &["png", "jpg", "jpeg", "webp", "gif", "svg"]);
    studio.ask_path(request).map(|path| Ok(Image::read(&path)?.data_url())).transpose()
}

/// Fetches the web images that are missing. What has arrived is kept, even if it is cancelled.
pub fn download_images(studio: &Studio, id: String) -> Result<ImageDownload> {
    let addresses = missing_images(studio, &id, &load(studio, &id)?.script).web;
    let cancelled = Arc::new(AtomicBool::new(false));
    *studio.state::<Cancelled>().lock() = cancelled.clone();
    let (agent, cache) = (agent(), shelf(studio).downloads());
    let progress = Shared::new(ImageDownload { total: addresses.len(), ..ImageDownload::default() });
    let queue = Shared::new(addresses.iter());
    let next = || queue.lock().next().filter(|_| !cancelled.load(Ordering::Relaxed));
    std::thread::scope(|scope| {
        for _ in 0..CONNECTIONS {
            scope.spawn(|| {
                while let Some(address) = next() {
                    let outcome = fetch(&agent, address).and_then(|image| Ok(cache.put(address, &image)?));
                    let mut progress = progress.lock();
                    match outcome {
                        Ok(()) => progress.loaded += 1,
                        Err(why) => progress.failed.push((address.clone(), why.to_string())),
                    }
                    if !cancelled.load(Ordering::Relaxed) {
                        studio.emit(DOWNLOADING, &progress);
                    }
                }
            });
        }
    });
    let mut report = std::mem::take(&mut *progress.lock());
    report.failed.sort();
    Ok(report)
}

pub fn cancel_download(studio: &Studio) -> Result<()> {
    studio.state::<Cancelled>().lock().store(true, Ordering::Relaxed);
    Ok(())
}

pub(super) fn missing_images(studio: &Studio, id: &str, script: &Script) -> MissingImages {
    let shelf = shelf(studio);
    let (mut missing, mut hosts) = (MissingImages::default(), BTreeSet::new());
    for address in script.image_addresses().collect::<BTreeSet<_>>() {
        let host = || Some(uri(address)?.host()?.to_lowercase());
        match Address::of(address) {
            Address::Embedded if Image::embedded(address).is_some() => {}
            Address::Embedded => {
                missing.lost.push(format!("{}…", address.chars().take(32).collect::<String>()))
            }
            _ if shelf.has_image(id, address) => {}
            Address::Web if host().is_some() => {
                hosts.extend(host());
                missing.web.push(address.into());
            }
            _ => missing.lost.push(address.into()),
        }
    }
    MissingImages { hosts: hosts.into_iter().collect(), ..missing }
}

fn uri(address: &str) -> Option<Uri> {
    as_uri(address)?.parse().ok()
}

fn agent() -> Agent {
    #[expect(deprecated, reason = "it lacks post-quantum key exchange, which public images do not need")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    Agent::config_builder()
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build())
        .user_agent(concat!("Duskwright/", env!("CARGO_PKG_VERSION")))
        .accept("image/*")
        .timeout_connect(Some(TIME_TO_CONNECT))
        .timeout_global(Some(TIME_FOR_AN_IMAGE))
        .build()
        .into()
}

fn fetch(agent: &Agent, address: &str) -> Result<Image> {
    let uri = uri(address).ok_or_else(|| Error::new("It is no web address."))?;
    let limit = MAX_IMAGE_BYTES as u64 + 1;
    let body =
        agent.get(uri).call().and_then(|mut reply| reply.body_mut().with_config().limit(limit).read_to_vec());
    let bytes = body.map_err(|error| {
        Error::new(match error {
            ureq::Error::StatusCode(404 | 410) => "The site no longer has it.".into(),
            ureq::Error::StatusCode(status) => format!("The site refused it, with status {status}."),
            ureq::Error::BodyExceedsLimit(_) => {
                format!("The image is larger than {} MB.", MAX_IMAGE_BYTES >> 20)
            }
            ureq::Error::Timeout(_) => "The site did not answer in time.".into(),
            ureq::Error::HostNotFound => "The site was not found. Is this computer online?".into(),
            ureq::Error::Io(cause) if cause.get_ref().is_some_and(|inner| inner.is::<rustls::Error>()) => {
                "The connection to the site is not secure, or its certificate cannot be trusted.".into()
            }
            other => format!("The site could not be reached ({other})."),
        })
    })?;
    Ok(Image::new(bytes)?)
}

//! One laptop for a room of people: players' cards, the game master's aids and the public window.

use std::collections::{BTreeMap, BTreeSet};

use duskwright_engine::SeatId;
use duskwright_table::present::TableView;
use duskwright_table::{PlayerScreen, RoomCommand, RoomState, Session, SpokenLine, Timer};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::play::{self, live};
use crate::{Result, Shared, Studio, Topic, api};

/// Whether the public window is to be open. The shell obeys it.
pub const PUBLIC_WINDOW: Topic<bool> = Topic::new("room.public_window");
/// Never emitted, since the public window hears no event: it declares what [`watch`] sends.
const PUBLIC_UPDATE: Topic<PublicUpdate> = Topic::new("room.public_update");

api! { "room",
    commands { state(), lines(), card(seat), command(command), show_public(open) }
    events { PUBLIC_WINDOW, PUBLIC_UPDATE }
    start = subscribe
}

/// All that the public window is ever given.
#[derive(Clone, Debug, Serialize, TS)]
pub struct PublicUpdate {
    /// `None` while the table is empty.
    pub table: Option<PublicTable>,
    /// As `data:` URLs by path: the images that `table` names and that were not sent before.
    pub images: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PublicTable {
    pub mode_name: String,
    pub view: TableView,
    /// How a script's day stands.
    pub standing: Option<String>,
    pub timer: Option<Timer>,
}

struct Watcher {
    send: Box<dyn Fn(PublicUpdate) + Send>,
    /// `None` before the first update.
    shown: Option<Option<PublicTable>>,
    /// The digest of the rules, with the path.
    images_sent: BTreeSet<(String, String)>,
}

#[derive(Default)]
struct Public(Shared<Option<Watcher>>);

pub fn state(studio: &Studio) -> Result<RoomState> {
    live::read(studio, |session| Ok(session.room()))
}

pub fn lines(studio: &Studio) -> Result<Vec<SpokenLine>> {
    live::read(studio, |session| Ok(session.spoken_lines()))
}

pub fn card(studio: &Studio, seat: SeatId) -> Result<PlayerScreen> {
    live::read(studio, |session| Ok(session.player_screen(seat)?))
}

pub fn command(studio: &Studio, command: RoomCommand) -> Result<()> {
    live::change(studio, |session| Ok(session.room_command(command)?)).map(drop)
}

pub fn show_public(studio: &Studio, open: bool) -> Result<()> {
    if !open {
        *studio.state::<Public>().0.lock() = None;
    }
    studio.emit(PUBLIC_WINDOW, &open);
    Ok(())
}

/// For the shell: sends the public view now, and again whenever it changes. A secret move sends nothing.
pub fn watch(studio: &Studio, send: impl Fn(PublicUpdate) + Send + 'static) {
    let watcher = Watcher { send: Box::new(send), shown: None, images_sent: BTreeSet::new() };
    *studio.state::<Public>().0.lock() = Some(watcher);
    update_public(studio);
}

fn subscribe(studio: &Studio) {
    studio.listen(play::CHANGED, |studio, _| update_public(studio));
}

fn update_public(studio: &Studio) {
    let public = studio.state::<Public>();
    let mut slot = public.0.lock();
    let Some(watcher) = slot.as_mut() else { return };
    let update = live::read(studio, |session| watcher.look_at(session));
    let update = update.unwrap_or(PublicUpdate { table: None, images: BTreeMap::new() });
    if watcher.shown.as_ref() != Some(&update.table) || !update.images.is_empty() {
        watcher.shown = Some(update.table.clone());
        (watcher.send)(update);
    }
}

impl Watcher {
    fn look_at(&mut self, session: &Session) -> Result<PublicUpdate> {
        let (rules, view) = (session.rules(), session.public_view());
        let mut paths = Vec::new();
        collect_images(&serde_json::to_value(&view)?, &mut paths);
        paths.retain(|path| self.images_sent.insert((rules.digest.clone(), path.clone())));
        self.images_sent.retain(|(digest, _)| *digest == rules.digest);
        let images = paths.into_iter().filter_map(|path| rules.mode.image_url(&path).map(|url| (path, url)));
        let table = PublicTable {
            mode_name: rules.mode.name(),
            standing: duskwright_grimoire::public_standing(session),
            timer: session.timer(),
            view,
        };
        Ok(PublicUpdate { table: Some(table), images: images.collect() })
    }
}

fn collect_images(value: &Value, paths: &mut Vec<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect_images(item, paths)),
        Value::Object(fields) => fields.iter().for_each(|(key, value)| match (key.as_str(), value) {
            ("image" | "background", Value::String(path)) => paths.push(path.clone()),
            _ => collect_images(value, paths),
        }),
        _ => {}
    }
}

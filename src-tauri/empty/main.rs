//! An empty Tauri app, which `cargo xtask verify footprint` measures the studio against.

fn main() {
    let context = tauri::generate_context!("src-tauri/empty/tauri.conf.json");
    tauri::Builder::default().run(context).expect("the empty app starts");
}

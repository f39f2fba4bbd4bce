fn main() {
    // Cargo notices edits to embedded files by itself, but not new or removed ones.
    for folder in ["rules", "automation", "abilities"] {
        println!("cargo::rerun-if-changed=../../roles/{folder}");
    }
}

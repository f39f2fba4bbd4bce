fn main() {
    // Cargo notices edits to embedded files by itself, but not new or removed ones.
    println!("cargo::rerun-if-changed=../../modes");
    println!("cargo::rerun-if-changed=template");
    println!("cargo::rerun-if-changed=world-template");
}

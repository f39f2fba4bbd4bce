//! Images beside a file, inside it, and in packages.

use std::path::Path;

use duskwright_clocktower::Catalogue;
use duskwright_project::{Overwrite, package as packages, write_folder};
use duskwright_scripts::*;
use serde_json::{Value, json};

use crate::{png, resolved, write};

fn script_with(folder: &Path, addresses: &[&str]) -> ScriptFile {
    let entry = |(n, image)| json!({"id": format!("c{n}"), "name": "C", "team": "demon", "image": image});
    write(&folder.join("a.json"), addresses.iter().enumerate().map(entry).collect::<Value>().to_string());
    ScriptFile::read(&folder.join("a.json")).unwrap()
}

#[test]
fn images_are_found_beside_the_file_and_only_there() {
    let root = tempfile::tempdir().unwrap();
    let (folder, outside) = (root.path().join("script"), root.path().join("private.png"));
    write(&folder.join("art/old owl.png"), png("owl"));
    write(&folder.join("notes.png"), "no image");
    write(&outside, png("private"));
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, folder.join("link.png")).unwrap();

    let found = ["./art/old owl.png", "/art/old owl.png", "art/old%20owl.png", "art\\old owl.png"];
    let refused = [
        "../private.png",
        "%2e%2e/private.png",
        outside.to_str().unwrap(),
        "link.png",
        "notes.png",
        "gone.png",
    ];
    let file = script_with(&folder, &[&found[..], &refused].concat());
    let images = file.images(&resolved(&file));
    assert_eq!(images.keys().collect::<Vec<_>>(), found);
    assert!(images.values().all(|image| image.bytes == png("owl")));
}

#[test]
fn an_embedded_image_is_decoded_within_a_limit() {
    let image = Image::new(png("x")).unwrap();
    assert_eq!(Image::embedded(&image.data_url()), Some(image));
    assert_eq!(Image::embedded("data:image/svg+xml,%3Csvg/%3E").unwrap().bytes, b"<svg/>");
    assert_eq!(Image::embedded("data:text/html,<html><svg></svg>"), None);
    assert_eq!(
        Image::new(png(&"x".repeat(MAX_IMAGE_BYTES))).unwrap_err().to_string(),
        "The image is larger than 8 MB."
    );
}

#[test]
fn a_package_carries_the_script_and_its_images_packed_or_unpacked() {
    let root = tempfile::tempdir().unwrap();
    let file = script_with(root.path(), &["owl.png", "https://example.org/fox.png"]);
    let images: Images =
        resolved(&file).image_addresses().map(|it| (it.into(), Image::new(png(it)).unwrap())).collect();
    let pack =
        || package("A \"quoted\"\ntitle", &file.import.document, Catalogue::bundled(), &images).unwrap();
    assert_eq!(pack(), pack());

    let (packed, unpacked) = (root.path().join("a.duskmode"), root.path().join("unpacked"));
    write(&packed, pack());
    write_folder(&packages::read(&packed).unwrap(), &unpacked, Overwrite::Never).unwrap();
    for path in [&packed, &unpacked] {
        let again = ScriptFile::read(path).unwrap();
        assert!(resolved(&again).characters().eq(resolved(&file).characters()));
        assert_eq!(again.images(&resolved(&again)), images);
    }
    assert!(holds_script(&packed));
    assert!(!holds_script(&unpacked), "its rules can be edited, so it is a mode like any other");
}

#[test]
fn an_export_puts_local_images_beside_it_and_replaces_nothing() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("out");
    write(&folder.join("taken.png"), "mine");
    let addresses =
        ["art/owl.png", "taken.png", "../up.png", ".hidden/a.png", "run.sh", "https://example.org/a.png"];
    let images: Images = addresses.iter().map(|it| ((*it).into(), Image::new(png(it)).unwrap())).collect();
    assert_eq!(write_images_beside(&folder.join("a.json"), &images).unwrap(), ["art/owl.png"]);
    assert_eq!(std::fs::read(folder.join("art/owl.png")).unwrap(), png("art/owl.png"));
    assert_eq!(std::fs::read(folder.join("taken.png")).unwrap(), b"mine");
}

#[cfg(unix)]
#[test]
fn an_export_writes_no_image_through_a_link() {
    let (out, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    std::os::unix::fs::symlink(elsewhere.path(), out.path().join("art")).unwrap();
    let images = ["art/new/owl.png", "owl.png"].map(|it| (it.into(), Image::new(png(it)).unwrap()));
    assert_eq!(write_images_beside(&out.path().join("a.json"), &images.into()).unwrap(), ["owl.png"]);
    assert_eq!(std::fs::read_dir(elsewhere.path()).unwrap().count(), 0);
}

#[test]
fn a_small_file_of_a_vast_picture_is_refused() {
    let refusal = Image::new(b"GIF89a\xff\xff\xff\xff\0\0\0".to_vec()).unwrap_err();
    assert_eq!(refusal.to_string(), "The image has 65535 × 65535 pixels; it may have 100 million.");
}

//! Several files as one input: a line `=== PATH` starts the next.

const MARK: &str = "=== ";

/// What stands before the first mark is the file `first`.
pub fn split(input: &[u8], first: &str) -> Vec<(String, Vec<u8>)> {
    let mut files: Vec<(String, Vec<u8>)> = Vec::new();
    for line in input.split_inclusive(|byte| *byte == b'\n') {
        match (line.strip_prefix(MARK.as_bytes()), files.last_mut()) {
            (Some(path), _) => files.push((String::from_utf8_lossy(path).trim().to_owned(), Vec::new())),
            (None, Some((_, contents))) => contents.extend(line),
            (None, None) => files.push((first.to_owned(), line.to_vec())),
        }
    }
    files
}

pub fn join<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let section =
        |(path, contents): (&str, &[u8])| [MARK.as_bytes(), path.as_bytes(), b"\n", contents].concat();
    files.into_iter().flat_map(section).collect()
}

mod limits;
mod mistakes;

use duskwright_lang::{Analysis, Options, SourceFile, compile};

fn check(source: &str) -> Analysis {
    compile(&[SourceFile::new("rules.w5logic", source)], &Options { warn_precedence: true })
}

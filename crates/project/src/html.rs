//! What all exported web pages share: a frame that loads and runs nothing, and text that stays text.

/// Pictures come from users, and an SVG could name other files.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

/// `language` and `title` are plain text, and `body` is the markup of the whole element.
pub fn page(language: &str, title: &str, style: &str, body: &str) -> String {
    let (language, title) = (escape(language), escape(title));
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n</head>\n{body}\n</html>\n"
    )
}

/// The markup of the letter that stands for a name without a picture.
pub fn initial(name: &str) -> String {
    // Nearly every Arabic name of a character begins with the article.
    let stem = name.strip_prefix("ال").filter(|rest| !rest.is_empty()).unwrap_or(name);
    let letter = stem.chars().find(|letter| letter.is_alphanumeric()).or(stem.chars().next());
    escape(&letter.map(String::from).unwrap_or_default())
}

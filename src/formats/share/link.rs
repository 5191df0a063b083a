//! A link: the address of a site that runs nimscope, `#`, and a share line.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

/// Whether `site` can start a link: a web address with no blank or `#` in it.
pub fn is_site(site: &str) -> bool {
    let host = site.strip_prefix("https://").or_else(|| site.strip_prefix("http://"));
    host.is_some_and(|host| {
        !host.is_empty() && !host.contains(|c: char| c.is_whitespace() || c == '#')
    })
}

/// A chat program may leave the line's full stop out of the link, which opens without it.
pub fn link(site: &str, line: &str) -> String {
    format!("{site}#{line}")
}

/// `text` with each link replaced by what follows its `#`. Mail and chat programs may have escaped
/// a link, or put it inside one of their own.
pub(super) fn unlinked(text: &str) -> Cow<'_, str> {
    if !text.contains("://") {
        return text.into();
    }
    let unescaped = |word: &str| percent_decode_str(word).decode_utf8_lossy().into_owned();
    let words = text.split_inclusive(char::is_whitespace).map(|word| {
        let Some(scheme) = word.find("http").filter(|_| word.contains("://")) else {
            return word.to_owned();
        };
        // Once for the wrapper, and once for the link inside it.
        let whole = unescaped(&unescaped(&word[scheme..]));
        match whole.split_once('#') {
            Some((_, line)) => format!("{}{line}", &word[..scheme]),
            None => word.to_owned(),
        }
    });
    Cow::Owned(words.collect())
}

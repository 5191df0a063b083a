//! The languages, each a gettext catalogue in `languages/`, and which of them is being spoken.
//!
//! The choice holds for the whole process. Only the window makes one, so all else is in English.

use std::borrow::Cow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use tr::{PoTranslator, Translator};

/// Each language's tag and catalogue. English comes first, and needs none.
static SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
static CATALOGUES: [OnceLock<Option<PoTranslator>>; SOURCES.len()] =
    [const { OnceLock::new() }; SOURCES.len()];
static SPOKEN: AtomicUsize = AtomicUsize::new(0);
static SYSTEM: OnceLock<Language> = OnceLock::new();

/// English, by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

/// The language that messages are in just now. A cache of sentences has it in its key.
pub fn language() -> Language {
    Language(SPOKEN.load(Ordering::Relaxed))
}

/// Speaks the language with this tag, or else the system's.
pub fn speak(tag: Option<&str>) {
    let language = Language::best_for(tag).or(SYSTEM.get().copied());
    SPOKEN.store(language.unwrap_or_default().0, Ordering::Relaxed);
}

/// Learns the system's language, which is English until then.
#[cfg(feature = "window")]
pub fn hear_system() {
    SYSTEM.get_or_init(|| Language::best_for(sys_locale::get_locales()).unwrap_or_default());
}

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SOURCES.len()).map(Self)
    }

    /// The language of the first of `tags` that has one, if need be another region's.
    fn best_for(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        tags.into_iter().find_map(|tag| {
            let tag = tag.as_ref();
            let is_kin = |it: &Self| it.tag().split('-').next() == tag.split('-').next();
            Self::all().filter(is_kin).min_by_key(|it| it.tag() != tag)
        })
    }

    /// Such as `zh-CN`.
    pub fn tag(self) -> &'static str {
        SOURCES[self.0].0
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        self.words_for(Some("own name"), super::msg!("own name" => "English"))
    }

    pub(super) fn words_for<'a>(self, context: Option<&'a str>, text: &'a str) -> &'a str {
        self.look_up(|catalogue| catalogue.translate(text, context)).unwrap_or(text)
    }

    pub(super) fn form_for(self, count: u64, [one, many]: [&str; 2]) -> &str {
        let form = self.look_up(|catalogue| catalogue.ntranslate(count, one, many, None));
        form.unwrap_or(if count == 1 { one } else { many })
    }

    fn look_up<'a>(self, ask: impl FnOnce(&'a PoTranslator) -> Cow<'a, str>) -> Option<&'a str> {
        let source = Some(SOURCES[self.0].1).filter(|source| !source.is_empty())?;
        match ask(CATALOGUES[self.0].get_or_init(|| read(source)).as_ref()?) {
            Cow::Borrowed(words) if !words.is_empty() => Some(words),
            _ => None,
        }
    }
}

fn read(source: &str) -> Option<PoTranslator> {
    // The `tr` crate misses a plural rule that has a space before it. Its `from_vec_u8` reads
    // nothing, but a path that names no file is taken for the text itself.
    let source = source.replacen("; plural=", ";plural=", 1);
    // egui would start a line with these wide marks, but never with their look-alikes.
    let narrow = [('，', ",\u{2002}"), ('：', ":\u{2002}"), ('；', ";\u{2002}")];
    let source = narrow.iter().fold(source, |source, (wide, mark)| source.replace(*wide, mark));
    PoTranslator::from_path(source.as_ref()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_locale_with_a_catalogue_is_taken() {
        let best = |tags: &[&str]| Language::best_for(tags).map(Language::tag);
        assert_eq!(best(&["tlh", "zh-Hans-CN", "en-US"]), Some("zh-CN"));
        assert_eq!(best(&["en-GB", "zh-CN"]), Some("en"));
        assert_eq!(best(&["C", ""]), None);
    }

    #[test]
    fn each_language_has_its_own_name_and_plurals() {
        let chinese = Language::best_for(["zh"]).unwrap();
        assert_eq!([Language::default().name(), chinese.name()], ["English", "简体中文"]);
        let forms = ["{count} node", "{count} nodes"];
        assert_eq!([1, 2].map(|count| Language::default().form_for(count, forms)), forms);
        assert_eq!([1, 2].map(|count| chinese.form_for(count, forms)), ["{count} 个节点"; 2]);
    }
}

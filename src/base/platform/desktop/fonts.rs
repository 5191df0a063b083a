//! The fonts that are not in every build.

use std::sync::LazyLock;

use resvg::usvg::fontdb::Database;

/// Noto Sans CJK SC, regular and bold, cut down to the translations by `languages/cut-font`.
pub static EMBEDDED_CHINESE: Option<[&[u8]; 2]> = Some([
    include_bytes!("../../../../assets/fonts/NimscopeCJK-Regular.otf"),
    include_bytes!("../../../../assets/fonts/NimscopeCJK-Bold.otf"),
]);

/// The installed fonts. Those that have none of the `wanted` characters may be left out.
pub fn installed(_wanted: &[char]) -> Database {
    static ALL: LazyLock<Database> = LazyLock::new(|| {
        let mut all = Database::new();
        all.load_system_fonts();
        all
    });
    ALL.clone()
}

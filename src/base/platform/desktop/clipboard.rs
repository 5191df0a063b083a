//! The clipboard, for pictures. Text goes through egui.

/// egui would pass the colours on multiplied by their alpha, and keep quiet about a failure.
pub fn copy_image([width, height]: [usize; 2], rgba: Vec<u8>) -> std::io::Result<()> {
    let image = arboard::ImageData { width, height, bytes: rgba.into() };
    arboard::Clipboard::new().and_then(|mut it| it.set_image(image)).map_err(std::io::Error::other)
}

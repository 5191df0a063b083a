//! The clipboard, for pictures. Text goes through egui.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./report.js")]
extern "C" {
    #[wasm_bindgen(js_name = sendImage)]
    fn send_image(width: usize, rgba: Vec<u8>);
}

/// Only a task may call it.
pub fn copy_image([width, _]: [usize; 2], rgba: Vec<u8>) -> std::io::Result<()> {
    send_image(width, rgba);
    Ok(())
}

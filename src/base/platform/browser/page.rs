//! The page round the window.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// The whole address, with what follows its `#`.
    pub fn address() -> String;
    /// Takes the `#` and what follows it out of the address bar.
    #[wasm_bindgen(js_name = forgetLink)]
    pub fn forget_link();
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str, language: &str);
    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(is_on: bool);
    /// Pastes the clipboard's text, if the user lets the page read it.
    pub fn paste();
}

//! The browser's dialog for picking a file. It has none for saving one.

use std::io;
use std::path::PathBuf;

use wasm_bindgen::prelude::*;

use crate::base::platform::file_request::FileRequest;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file(end: JsValue);
}

pub fn choose_file(
    request: FileRequest,
    end: impl FnOnce(Option<PathBuf>) + Send + 'static,
) -> io::Result<()> {
    if request.name.is_some() {
        return Err(io::ErrorKind::Unsupported.into());
    }
    pick_file(Closure::once_into_js(|name: Option<String>| end(name.map(PathBuf::from))));
    Ok(())
}

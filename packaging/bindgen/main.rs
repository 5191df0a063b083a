//! `bindgen MODULE FOLDER` writes the module, and the JavaScript that calls it, into the folder.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("nimscope").remove_name_section(true);
    bindgen.web(true)?.typescript(true).generate(folder)?;
    Ok(())
}

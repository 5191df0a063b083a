//! Locks that the browser frees however the tab ends.

use std::io;
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./locks.js")]
extern "C" {
    #[wasm_bindgen(js_name = lockFresh)]
    fn lock_fresh(folder: &str) -> String;
    #[wasm_bindgen(js_name = takeAbandoned)]
    fn take_abandoned(folder: &str) -> Vec<String>;
    fn unlock(path: &str);
}

pub struct NameLock(String);

impl NameLock {
    pub fn fresh(folder: &Path) -> io::Result<Self> {
        Ok(Self(lock_fresh(&folder.to_string_lossy())))
    }

    pub fn abandoned(folder: &Path) -> impl Iterator<Item = Self> + use<> {
        take_abandoned(&folder.to_string_lossy()).into_iter().map(Self)
    }

    pub fn is_intact(&self) -> bool {
        true
    }

    pub fn work(&self) -> PathBuf {
        PathBuf::from(&self.0)
    }
}

impl Drop for NameLock {
    fn drop(&mut self) {
        unlock(&self.0);
    }
}

//! What Java needs beyond the other languages: a file's name, a class to run, and a heap.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use cafebabe::MethodAccessFlags;

use super::invocation::Caps;

/// About what the virtual machine takes beside its heap.
const OVERHEAD: u64 = 64 << 20;

/// The name that the compiler's `errors` ask the file to have, which is that of its public class.
pub fn wanted_name(errors: &str) -> Option<&str> {
    let name = errors.split_once(" should be declared in a file named ")?.1.lines().next()?.trim();
    (name.ends_with(".java") && !name.contains(['/', '\\', ':'])).then_some(name)
}

/// The class to run among those compiled into `folder`, with its package. Of those with a `main`,
/// it is the `public` one, or else `Main`.
pub fn main_class(folder: &Path, public: &str) -> Option<String> {
    let (mut paths, mut found) = (vec![folder.to_owned()], Vec::new());
    while let Some(path) = paths.pop() {
        paths.extend(fs::read_dir(&path).into_iter().flatten().flatten().map(|entry| entry.path()));
        let bytes = fs::read(&path).unwrap_or_default();
        let Ok(class) = cafebabe::parse_class(&bytes) else { continue };
        let is_entry = |method: &cafebabe::MethodInfo| {
            method.access_flags.contains(MethodAccessFlags::STATIC)
                && method.descriptor.to_string() == "([Ljava/lang/String;)V"
        };
        // Since Java 25, a plain `void main()` will do.
        let mains = class.methods.iter().filter(|method| method.name == "main");
        if let Some(is_classic) = mains.map(is_entry).max() {
            let name = class.this_class.rsplit('/').next().unwrap_or_default();
            let rank = (is_classic, name == public, name == "Main");
            found.push((rank, class.this_class.replace('/', ".")));
        }
    }
    found.into_iter().max().map(|(_, name)| name)
}

/// The command that runs `class` within `caps`, and prints in `encoding`.
pub fn command(folder: &Path, class: &str, encoding: &str, caps: Caps) -> Vec<OsString> {
    // Left alone, the heap fills with garbage up to a quarter of the machine's memory.
    let heap = caps.memory.saturating_sub(OVERHEAD).max(caps.memory / 2);
    let stack = caps.stack().min(heap);
    let words = [
        "java".to_owned(),
        format!("-Xmx{}m", (heap >> 20).max(4)),
        format!("-Xss{}m", (stack >> 20).max(1)),
        format!("-Dfile.encoding={encoding}"),
        format!("-Dstdout.encoding={encoding}"),
        // With reserved pages, which Java 8 lacks, an overflow takes four times the stack's memory.
        "-XX:+IgnoreUnrecognizedVMOptions".to_owned(),
        "-XX:StackReservedPages=0".to_owned(),
        "-XX:+UseSerialGC".to_owned(),
        "-DONLINE_JUDGE=true".to_owned(),
        "-cp".to_owned(),
    ];
    words.map(Into::into).into_iter().chain([folder.into(), class.into()]).collect()
}

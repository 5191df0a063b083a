# shellcheck shell=sh
# What the packaging scripts share. They read it from the root of the project.

die() {
    echo "$0: $1" >&2
    exit 2
}

need() {
    for tool; do
        command -v "$tool" >/dev/null || die "$tool is missing; see docs/install.md"
    done
}

need cargo cargo-about
# shellcheck disable=SC2034
{
    host=$(rustc -vV | sed -n 's/^host: //p')
    output=${CARGO_TARGET_DIR:-$PWD/target}
    version=$(cargo pkgid --locked | sed 's/.*[#@]//')
}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# licences TARGET: prints the notices of all the code and fonts inside the program.
licences() {
    cargo fetch --locked
    cargo about generate --frozen --fail --target "$1" --output-file "$work/crates.txt" \
        --config packaging/licences/about.toml packaging/licences/about.hbs
    cat "$work/crates.txt"
    # Fonts come inside crates whose own licence does not speak for them.
    for font in assets/fonts/*.txt packaging/licences/fonts/*.txt; do
        printf '\n======== Font: %s\n\n' "$(basename "$font" .txt)"
        cat "$font"
    done
}

# papers TARGET FOLDER: copies in what goes beside the program in an archive.
papers() {
    cp -R saves "$2/examples"
    cp -R docs README.md "$2"
    cp LICENSE "$2/LICENSE.txt"
    licences "$1" >"$2/THIRD-PARTY-LICENCES.txt"
}

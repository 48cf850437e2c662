//! How a package is described.

/// One dependency, which gets a folder of its own in the data folder.
pub struct Package {
    /// Its folder's name. A new version gets a new name, so an old one is never mistaken for it.
    pub name: &'static str,
    /// What it is for, as set-up lists it.
    pub purpose: &'static str,
    /// The line of `doctor` that reports on it, which packages can share.
    pub part: &'static str,
    /// What is lost while it cannot be used. The words go on from "Until then".
    pub without_it: &'static str,
    /// Whether Nightcap can play without it.
    pub need: Need,
    pub(crate) downloads: &'static [Download],
    pub(crate) unpacking: Unpacking,
    pub(crate) pinned: Pinned,
}

impl Package {
    /// The size of all its downloads.
    pub(crate) fn download_bytes(&self) -> u64 {
        self.downloads.iter().map(|download| download.bytes).sum()
    }
}

/// How much depends on a package.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    /// Set-up fails without it.
    Always,
    /// The play goes on without it, so a refusal is only a note.
    IfAvailable,
    /// The same, but visitors' care rests on it, so even `setup --if-needed` asks for it once.
    ForCare,
}

/// One file that a package is made from.
pub(crate) struct Download {
    pub origin: Origin,
    /// Its name in the downloads folder, and in a folder given to `setup --from`.
    pub file: &'static str,
    pub bytes: u64,
    /// A Debian package differs between distributions, so it has none: see [`Pinned::InsideZips`].
    pub sha256: Option<&'static str>,
}

impl Download {
    /// A file that is the same wherever it is fetched.
    pub const fn pinned(
        origin: Origin,
        file: &'static str,
        bytes: u64,
        sha256: &'static str,
    ) -> Download {
        Download {
            origin,
            file,
            bytes,
            sha256: Some(sha256),
        }
    }
}

/// Where a download comes from.
#[derive(Clone, Copy)]
pub(crate) enum Origin {
    /// A wheel, by `pip download`.
    Pip(&'static str),
    /// A tarball, by `npm pack`.
    Npm(&'static str),
    /// A package, by `apt-get download`.
    Apt(&'static str),
    /// A repository on huggingface.co, and a file's path in it.
    Hub(Repository, &'static str),
}

/// A repository on huggingface.co, as it was at one commit.
#[derive(Clone, Copy)]
pub(crate) struct Repository {
    pub name: &'static str,
    /// The commit that the checksums belong to. A download of `resolve/main` gives it as
    /// `X-Repo-Commit`.
    pub revision: &'static str,
}

/// How a package's files are made from its downloads.
#[derive(Clone, Copy)]
pub(crate) enum Unpacking {
    /// The downloads are used as they are.
    Plain,
    /// The one download is an archive. What is under `root` and starts with one of `paths` is kept.
    Keep {
        root: &'static str,
        paths: &'static [&'static str],
    },
    /// The downloads are a Whisper model's weights, configuration and vocabulary, in that order.
    /// They are converted to the one file that whisper.cpp reads.
    Whisper,
}

/// What an installed package is checked against.
#[derive(Clone, Copy)]
pub(crate) enum Pinned {
    /// The checksums of its downloads, and then those of whatever came out of them.
    Downloads,
    /// The checksum of a listing of its files. In its folder, this prints it:
    /// `find * -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum`
    Unpacked(&'static str),
    /// The name of each of its zip files, with the same checksum of the files inside that.
    InsideZips(&'static [(&'static str, &'static str)]),
}

//! A position in 64 bits where it fits, and otherwise as bytes. Both sort with small numbers first.

use crate::games::rule::Part;

/// Its top two bits tell a number, a short list and a place among the long keys apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub(super) u64);

/// A position as it is remembered.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stored<'a> {
    Number(i64),
    Short(ShortList),
    Long(&'a [u8]),
}

/// A list of small numbers: its length, and then the numbers in equal shares of 56 bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ShortList(u64);

const SHORT: u64 = 1 << 62;
const LONG: u64 = 2 << 62;
const SHORT_BITS: usize = 56;
/// The bits of a long key's length, which is far more than a script can make.
const LENGTH_BITS: u32 = 30;

/// The bits that each number has in a short list of each length. Looking it up spares a division.
const WIDTHS: [u8; SHORT_BITS + 1] = {
    let (mut widths, mut length) = ([0; SHORT_BITS + 1], 1);
    while length <= SHORT_BITS {
        widths[length] = (SHORT_BITS / length) as u8;
        length += 1;
    }
    widths
};

impl Key {
    #[inline]
    pub fn number(number: i64) -> Option<Self> {
        ((number as u64) < SHORT).then_some(Self(number as u64))
    }

    /// The key of a list, if it is short. An item that is no number is given as a negative one.
    #[inline]
    pub fn short(items: impl ExactSizeIterator<Item = i64>) -> Option<Self> {
        let length = items.len();
        let width = *WIDTHS.get(length)?;
        let (mut packed, mut all) = (0_u64, 0);
        for item in items {
            packed = packed << width | item as u64;
            all |= item as u64;
        }
        (all >> width == 0).then_some(Self(SHORT | (length as u64) << SHORT_BITS | packed))
    }

    pub(super) fn long(start: usize, length: usize) -> Self {
        Self(LONG | (start as u64) << LENGTH_BITS | length as u64)
    }

    /// A stand-in for a long key in a hash table, which equals no other kind of key.
    pub(super) fn of_hash(hash: u64) -> Self {
        Self(LONG | hash >> 2)
    }

    #[inline]
    pub(super) fn stored(self, long_keys: &[u8]) -> Stored<'_> {
        match self.0 {
            ..SHORT => Stored::Number(self.0 as i64),
            SHORT..LONG => Stored::Short(ShortList(self.0 - SHORT)),
            _ => {
                let start = ((self.0 - LONG) >> LENGTH_BITS) as usize;
                Stored::Long(&long_keys[start..][..self.0 as usize % (1 << LENGTH_BITS)])
            }
        }
    }
}

impl ShortList {
    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = i64> {
        let length = (self.0 >> SHORT_BITS) as usize;
        let width = usize::from(WIDTHS[length]);
        (0..length).rev().map(move |place| (self.0 >> (place * width) & !(!0 << width)) as i64)
    }
}

/// A byte below this is a number. From it up, it says how many bytes of a number follow.
const WIDE: u8 = 240;
const HUGE: u8 = 252;
const TEXT: u8 = 253;
const OPEN: u8 = 254;
/// It ends a list or a text. UTF-8 has no such byte.
const CLOSE: u8 = 255;

/// Writes a long key.
#[derive(Default)]
pub struct KeyWriter {
    pub(super) bytes: Vec<u8>,
}

impl KeyWriter {
    #[inline]
    pub fn number(&mut self, number: i64) {
        match u8::try_from(number) {
            Ok(small) if small < WIDE => self.bytes.push(small),
            _ => {
                let skipped = number.leading_zeros() as u8 / 8;
                self.bytes.push(WIDE + 8 - skipped);
                self.bytes.extend_from_slice(&number.to_be_bytes()[skipped.into()..]);
            }
        }
    }

    /// Writes the list of `numbers` if each takes one byte, and says whether they do.
    #[inline]
    pub fn small_list(&mut self, numbers: impl Iterator<Item = i64>) -> bool {
        let (start, mut is_small) = (self.bytes.len(), true);
        let bytes = numbers.map(|number| {
            is_small &= (number as u64) < WIDE.into();
            number as u8
        });
        self.bytes.push(OPEN);
        self.bytes.extend(bytes);
        self.bytes.push(CLOSE);
        if !is_small {
            self.bytes.truncate(start);
        }
        is_small
    }

    /// A text, given as its code points.
    #[inline]
    pub fn text(&mut self, letters: &[u32]) {
        self.bytes.push(TEXT);
        if letters.iter().fold(0, |all, letter| all | letter) < 128 {
            self.bytes.extend(letters.iter().map(|&letter| letter as u8));
        } else {
            let text: String = letters.iter().copied().filter_map(char::from_u32).collect();
            self.bytes.extend_from_slice(text.as_bytes());
        }
        self.bytes.push(CLOSE);
    }

    #[inline]
    pub fn open(&mut self) {
        self.bytes.push(OPEN);
    }

    #[inline]
    pub fn close(&mut self) {
        self.bytes.push(CLOSE);
    }

    pub(super) fn part(&mut self, part: &Part) {
        match part {
            Part::Number(number) => self.number(*number),
            Part::Huge(number) => self.bytes.extend([HUGE].into_iter().chain(number.to_be_bytes())),
            Part::Text(text) => self.text(&text.chars().map(u32::from).collect::<Vec<_>>()),
            Part::List(parts) => {
                self.open();
                parts.iter().for_each(|part| self.part(part));
                self.close();
            }
        }
    }
}

/// What a long key is made of.
pub enum Token<'a> {
    Number(i64),
    Huge(u64),
    Text(&'a str),
    Open,
    Close,
}

impl<'a> Token<'a> {
    /// Takes the first of what a [`KeyWriter`] wrote.
    #[inline]
    pub fn take(bytes: &mut &'a [u8]) -> Self {
        match bytes.split_off_first().copied().unwrap_or(CLOSE) {
            small @ ..WIDE => Self::Number(small.into()),
            OPEN => Self::Open,
            CLOSE => Self::Close,
            HUGE => {
                let digits = bytes.split_off(..8).and_then(<[u8]>::first_chunk);
                Self::Huge(digits.copied().map_or(0, u64::from_be_bytes))
            }
            TEXT => {
                let (text, rest) = bytes.split_at(memchr::memchr(CLOSE, bytes).unwrap_or_default());
                *bytes = &rest[1..];
                Self::Text(str::from_utf8(text).unwrap_or_default())
            }
            wide => {
                let digits = bytes.split_off(..usize::from(wide - WIDE)).unwrap_or_default();
                Self::Number(digits.iter().fold(0, |number, &digit| number << 8 | i64::from(digit)))
            }
        }
    }
}

impl Stored<'_> {
    pub fn part(self) -> Part {
        fn read(bytes: &mut &[u8]) -> Option<Part> {
            Some(match Token::take(bytes) {
                Token::Number(number) => Part::Number(number),
                Token::Huge(number) => Part::Huge(number),
                Token::Text(text) => Part::Text(text.into()),
                Token::Open => Part::List(std::iter::from_fn(|| read(bytes)).collect()),
                Token::Close => return None,
            })
        }
        match self {
            Self::Number(number) => Part::Number(number),
            Self::Short(list) => Part::List(list.iter().map(Part::Number).collect()),
            Self::Long(mut bytes) => read(&mut bytes).expect("a key holds a position"),
        }
    }
}

/// Whether a long key holds a negative number.
pub fn has_negative(mut bytes: &[u8]) -> bool {
    // Every negative number takes eight bytes.
    if !bytes.contains(&(WIDE + 8)) {
        return false;
    }
    let mut tokens = std::iter::from_fn(|| (!bytes.is_empty()).then(|| Token::take(&mut bytes)));
    tokens.any(|token| matches!(token, Token::Number(..0)))
}

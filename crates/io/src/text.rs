//! Bytes to text: a byte order mark or a declared encoding decides, and otherwise `chardetng` does.

use std::borrow::Cow;
use std::io::Read;
use std::str::FromStr;

use encoding_rs::{BIG5, EUC_JP, EUC_KR, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::Remedy;

/// How much the detector sees past the first byte that is not ASCII. It is slow, and settles long before this.
const DETECTED_BYTES: usize = 16 << 10;

const SIGNATURES: [(&[u8], &str); 11] = [
    (b"\x89PNG", "a PNG picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"GIF8", "a GIF picture"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "an RTF document"),
    (b"PK\x03\x04", "a zip archive or an office document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"7z\xbc\xaf", "a 7-Zip archive"),
    (b"Rar!\x1a", "a RAR archive"),
    (b"\xff\xfe\0\0", "UTF-32"),
    (b"\0\0\xfe\xff", "UTF-32"),
];

/// Why some bytes are not text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// There is nothing, or only white space.
    #[error("the file is empty")]
    Empty,
    /// The file is of a well-known other kind, which this names.
    #[error("the file is {0}; only plain text, such as UTF-8, can be read")]
    Foreign(&'static str),
    /// The file holds bytes that no text does.
    #[error("the file is binary, not text; if it is UTF-16 with no byte order mark, save it as UTF-8")]
    Binary,
    /// No [`Encoding`] has the name given.
    #[error("expected the name of an encoding, such as utf-8, cp1252, gbk, big5, shift_jis or euc-kr")]
    UnknownEncoding,
}

impl TextError {
    /// What else would help, if that takes an option of the caller's.
    pub fn remedy(&self) -> Option<Remedy> {
        (*self == Self::Binary).then_some(Remedy::NameUtf16)
    }
}

/// An encoding that the user has named, to override whatever a file declares or seems to be in.
///
/// ```
/// use stepladder_io::{Encoding, read_game};
///
/// let file = &b"(;CA[UTF-8]PB[Jos\xe9])"[..];
/// let game = read_game("cp1252".parse::<Encoding>()?.transcode(file))?;
/// assert_eq!(game.info().black.as_deref(), Some("José"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// What `reader` holds, as UTF-8 after a byte order mark, which every reader in this crate obeys.
    pub fn transcode<R: Read>(self, reader: R) -> impl Read + use<R> {
        // The name `utf-16` leaves the order of the bytes to the file.
        let is_utf16 = [UTF_16LE, UTF_16BE].contains(&self.0);
        let mut builder = DecodeReaderBytesBuilder::new();
        "\u{feff}".as_bytes().chain(builder.encoding(Some(self.0)).bom_override(is_utf16).build(reader))
    }
}

/// `reader`, [transcoded](Encoding::transcode) if the user has named an encoding.
pub fn transcoded<'a>(
    reader: impl Read + Send + 'a,
    encoding: Option<Encoding>,
) -> Box<dyn Read + Send + 'a> {
    match encoding {
        Some(encoding) => Box::new(encoding.transcode(reader)),
        None => Box::new(reader),
    }
}

/// A label of the WHATWG Encoding Standard, or the name of a Windows code page such as `cp932`.
impl FromStr for Encoding {
    type Err = TextError;

    fn from_str(name: &str) -> Result<Self, TextError> {
        labelled(name.as_bytes()).map(Self).ok_or(TextError::UnknownEncoding)
    }
}

/// The text in `bytes`, in the encoding of its byte order mark, or else in the likeliest.
///
/// The mark and any padding at the end (NUL, Ctrl-Z) are dropped. Line endings stay as they are, and a
/// damaged character becomes U+FFFD.
///
/// ```
/// use stepladder_io::{TextError, decode};
///
/// assert_eq!(decode(b"\xff\xfe3\0 \08\0")?, "3 8");
/// assert_eq!(decode(b" \r\n"), Err(TextError::Empty));
/// # Ok::<(), TextError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, TextError> {
    let text = marked(bytes)?.unwrap_or_else(|| guess(bytes, None)).decode_with_bom_removal(bytes).0;
    let length = text.trim_end_matches(['\0', '\x1a']).len();
    if text[..length].contains('\0') || length == 0 && text.contains('\0') {
        return Err(TextError::Binary);
    }
    if text[..length].trim_start().is_empty() {
        return Err(TextError::Empty);
    }
    Ok(match text {
        Cow::Borrowed(text) => Cow::Borrowed(&text[..length]),
        Cow::Owned(mut text) => {
            text.truncate(length);
            Cow::Owned(text)
        }
    })
}

/// The encoding of the byte order mark, if there is one. The signature of another kind of file is an error.
pub(crate) fn marked(bytes: &[u8]) -> Result<Option<&'static encoding_rs::Encoding>, TextError> {
    match SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        Some((_, kind)) => Err(TextError::Foreign(kind)),
        None => Ok(encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding)),
    }
}

/// The encoding that a record declares. As the label was legible in ASCII, that can't be UTF-16.
pub(crate) fn declared(label: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    labelled(label).map(encoding_rs::Encoding::output_encoding)
}

fn labelled(label: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let mut bare = label.to_ascii_lowercase();
    bare.retain(u8::is_ascii_alphanumeric);
    match bare.as_slice() {
        b"cp932" | b"shiftjis" => Some(SHIFT_JIS),
        b"cp936" | b"ms936" => Some(GBK),
        b"cp949" | b"ms949" | b"euckr" | b"uhc" => Some(EUC_KR),
        b"cp950" | b"ms950" => Some(BIG5),
        b"eucjp" => Some(EUC_JP),
        b"latin1" => Some(WINDOWS_1252),
        b"utf8sig" => Some(UTF_8),
        b"utf16" | b"utf16le" => Some(UTF_16LE),
        b"utf16be" => Some(UTF_16BE),
        _ => encoding_rs::Encoding::for_label_no_replacement(label),
    }
}

/// The likeliest encoding of `bytes`, which come from the country with the domain `country`, if that is known.
pub(crate) fn guess(bytes: &[u8], country: Option<&[u8]>) -> &'static encoding_rs::Encoding {
    let length = bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES);
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(&bytes[..length], length == bytes.len());
    detector.guess(country, true)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode_as(name: &str, bytes: &[u8]) -> String {
        let mut marked = Vec::new();
        name.parse::<Encoding>().unwrap().transcode(bytes).read_to_end(&mut marked).unwrap();
        decode(&marked).unwrap().into_owned()
    }

    #[test]
    fn unicode_is_known_by_its_mark_or_by_name() {
        for text in ["3 8", "● ○ ·\r\n· · ●\n", "(;C[シチョウ])"] {
            let saved = format!("\u{feff}{text}");
            let little: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), saved.as_bytes(), &little, &big] {
                assert_eq!(decode(bytes).as_deref(), Ok(text), "{bytes:?}");
            }
            assert_eq!(decode(&little[2..]), Err(TextError::Binary));
            for (name, bytes) in [
                ("utf-16le", &little[2..]),
                ("UTF-16BE", &big[2..]),
                ("utf-16", &big),
                ("utf-16", &little),
                ("utf8", saved.as_bytes()),
            ] {
                assert_eq!(decode_as(name, bytes), text, "{name}");
            }
        }
        assert_eq!("klingon".parse::<Encoding>(), Err(TextError::UnknownEncoding));
    }

    #[test]
    fn legacy_encodings_are_guessed() {
        for (encoding, text) in [
            (WINDOWS_1252, "L'échelle préférée de José"),
            (SHIFT_JIS, "このシチョウは黒が良いです"),
            (GBK, "这个征子对黑棋有利，白棋不能逃"),
            (EUC_KR, "이 축은 흑이 유리합니다"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0).as_deref(), Ok(text));
        }
    }

    #[test]
    fn padding_is_dropped() {
        assert_eq!(decode(b"X O\r\n\x1a").as_deref(), Ok("X O\r\n"));
        assert_eq!(decode(b"X O\0\0\0\0").as_deref(), Ok("X O"));
    }

    #[test]
    fn what_is_not_text_is_named() {
        for empty in [&b""[..], b" \n\t", b"\xef\xbb\xbf", b"\xff\xfe\n\0"] {
            assert_eq!(decode(empty), Err(TextError::Empty));
        }
        assert_eq!(decode(b"\x89PNG\r\n"), Err(TextError::Foreign("a PNG picture")));
        assert_eq!(decode(&[0; 100]), Err(TextError::Binary));
        assert_eq!(decode(&(0..=255).collect::<Vec<u8>>()), Err(TextError::Binary));
    }
}

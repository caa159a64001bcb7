//! Bytes to text, however the file was saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

/// How much of the start of a file decides whether it is text, and whether it is UTF-16.
const SNIFFED_BYTES: usize = 4096;
/// How much legacy text the encoding detector sees. It is slow, and settles long before this.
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
    #[error("the file is binary, not text")]
    Binary,
}

/// The text in `bytes`: UTF-8, UTF-16 with or without a byte order mark, or a legacy encoding, which is guessed.
///
/// The mark and any padding at the end (NUL, Ctrl-Z) are dropped. Line endings stay as they are, and a
/// damaged character becomes U+FFFD.
///
/// ```
/// use stepladder_formats::{TextError, decode};
///
/// assert_eq!(decode(b"\xff\xfe3\0 \08\0")?, "3 8");
/// assert_eq!(decode(b" \r\n"), Err(TextError::Empty));
/// # Ok::<(), TextError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, TextError> {
    let text = match sniff(bytes)? {
        Some(encoding) => encoding.decode_with_bom_removal(bytes).0,
        None => guess(bytes).decode_without_bom_handling(bytes).0,
    };
    let length = text.trim_end_matches(['\0', '\x1a']).len();
    if text[..length].trim_start().is_empty() {
        return Err(TextError::Empty);
    }
    if text[..length].contains('\0') {
        return Err(TextError::Binary);
    }
    Ok(match text {
        Cow::Borrowed(text) => Cow::Borrowed(&text[..length]),
        Cow::Owned(mut text) => {
            text.truncate(length);
            Cow::Owned(text)
        }
    })
}

/// The Unicode encoding that the start of a file gives away, if any.
pub(crate) fn sniff(bytes: &[u8]) -> Result<Option<&'static Encoding>, TextError> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Err(TextError::Foreign(kind));
    }
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Ok(Some(encoding));
    }
    let head = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    // Even among Chinese words or stone symbols, the spaces, digits and brackets have a zero high byte.
    let ascii_units = |low: usize| {
        head.chunks_exact(2)
            .filter(|unit| unit[1 - low] == 0 && matches!(unit[low], 9..=13 | 32..=126))
            .count()
    };
    let (little, big) = (ascii_units(0), ascii_units(1));
    let Some(last) = head.iter().rposition(|&byte| byte != 0) else {
        return if head.is_empty() { Ok(None) } else { Err(TextError::Binary) };
    };
    if head[..last].contains(&0)
        && little.max(big) * 64 >= head.len()
        && little.max(big) > 2 * little.min(big)
    {
        return Ok(Some(if little > big { UTF_16LE } else { UTF_16BE }));
    }
    let controls = head[..=last].iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
    if controls * 32 > head.len().max(64) { Err(TextError::Binary) } else { Ok(None) }
}

/// The likeliest encoding of bytes that extend ASCII.
pub(crate) fn guess(bytes: &[u8]) -> &'static Encoding {
    // Legacy text forms a valid sequence only by chance, so UTF-8 with a little damage is still UTF-8.
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    if sound >= 4 * damaged {
        return UTF_8;
    }
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..];
    let sample = &rest[..rest.len().min(DETECTED_BYTES)];
    // The detector needs more than a name or two, but kana give Shift-JIS away at once.
    let is_kana = |symbol: &char| ('ぁ'..='ヶ').contains(symbol);
    let japanese = SHIFT_JIS.decode_without_bom_handling_and_without_replacement(sample);
    if japanese.is_some_and(|text| text.chars().filter(is_kana).count() > 1) {
        return SHIFT_JIS;
    }
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(sample, rest.len() <= DETECTED_BYTES);
    detector.guess(None, false)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unicode_reads_the_same_however_it_is_saved() {
        for text in ["3 8", "● ○ ·\r\n· · ●\n", "(;C[シチョウ])"] {
            for mark in ["", "\u{feff}"] {
                let saved = format!("{mark}{text}");
                let little: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [saved.as_bytes(), &little, &big] {
                    assert_eq!(decode(bytes).as_deref(), Ok(text), "{bytes:?}");
                }
            }
        }
    }

    #[test]
    fn legacy_encodings_are_guessed() {
        for (encoding, text) in [
            (encoding_rs::WINDOWS_1252, "L'échelle préférée de José"),
            (encoding_rs::SHIFT_JIS, "このシチョウは黒が良いです"),
            (encoding_rs::GBK, "这个征子对黑棋有利，白棋不能逃"),
            (encoding_rs::EUC_KR, "이 축은 흑이 유리합니다"),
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

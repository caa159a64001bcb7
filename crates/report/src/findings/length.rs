//! A length in JSON: a number, or `"many"` for a ladder that runs to an unseen edge.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};
use stepladder_ladder::Length;

pub(crate) fn serialize<S: Serializer>(length: &Length, serializer: S) -> Result<S::Ok, S::Error> {
    match *length {
        Length::Moves(moves) => serializer.serialize_u32(moves),
        Length::Many => serializer.collect_str(length),
    }
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Length, D::Error> {
    match serde_json::Value::deserialize(deserializer)? {
        word if word == "many" => Ok(Length::Many),
        number => u32::deserialize(number).map(Length::Moves).map_err(Error::custom),
    }
}

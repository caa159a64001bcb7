//! Replies, and refusals in words that the page can show.

use std::convert::Infallible;
use std::fmt::Display;
use std::time::Duration;

use http_body_util::combinators::BoxBody;
use http_body_util::{BodyExt, Full};
use hyper::body::Bytes;
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::{Response, StatusCode};
use serde_json::{Value, json};

pub(super) type Reply = Response<BoxBody<Bytes, Infallible>>;

pub(super) fn with_body(media_type: &'static str, body: BoxBody<Bytes, Infallible>) -> Reply {
    let mut reply = Response::new(body);
    reply.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    reply
}

pub(super) fn bytes(media_type: &'static str, bytes: impl Into<Bytes>) -> Reply {
    with_body(media_type, Full::new(bytes.into()).boxed())
}

pub(super) fn json(value: &Value) -> Reply {
    bytes("application/json", value.to_string())
}

/// Why a request is not answered.
#[derive(Debug)]
pub(super) struct Refusal {
    status: StatusCode,
    pub(super) why: String,
}

impl Refusal {
    pub(super) fn new(status: StatusCode, why: impl Display) -> Self {
        Self { status, why: why.to_string() }
    }

    pub(super) fn bad(why: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, why)
    }

    pub(super) fn too_large(why: impl Display) -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, why)
    }

    /// `what` ran past `limit`, which `flag` sets.
    pub(super) fn too_slow(what: &str, limit: Duration, flag: &str) -> Self {
        let why = format!("{what} was stopped at the limit of {} s; {flag} raises it", limit.as_secs_f64());
        Self::new(StatusCode::SERVICE_UNAVAILABLE, why)
    }

    pub(super) fn to_json(&self) -> Value {
        json!({ "error": self.why })
    }

    pub(super) fn reply(&self) -> Reply {
        let mut reply = json(&self.to_json());
        *reply.status_mut() = self.status;
        reply
    }
}

/// The libraries' errors all say what is wrong with their input.
impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::bad(error)
    }
}

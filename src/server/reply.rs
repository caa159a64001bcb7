//! Replies, and refusals in words that the page can show.

use std::convert::Infallible;
use std::fmt::Display;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use http_body_util::combinators::BoxBody;
use http_body_util::{BodyExt, Full};
use hyper::body::{Body, Bytes, Frame, SizeHint};
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::{Response, StatusCode};
use stepladder_api::reply::to_json;
use stepladder_api::{Payload, RefusalKind};

pub(super) type Reply = Response<BoxBody<Bytes, Infallible>>;

pub(super) fn with_body(media_type: &'static str, body: BoxBody<Bytes, Infallible>) -> Reply {
    let mut reply = Response::new(body);
    reply.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    reply
}

pub(super) fn bytes(media_type: &'static str, bytes: impl Into<Bytes>) -> Reply {
    with_body(media_type, Full::new(bytes.into()).boxed())
}

pub(super) fn of(payload: Payload) -> Reply {
    match payload {
        Payload::Json(text) => bytes("application/json", text),
        Payload::File(media_type, file) => bytes(media_type, file),
    }
}

/// `reply`, which keeps `guard` until its body has been sent or given up.
pub(super) fn holding(reply: Reply, guard: impl Send + Sync + 'static) -> Reply {
    reply.map(|body| Holding { body, _guard: Box::new(guard) }.boxed())
}

/// Unlike a mapped body, it still tells its length.
struct Holding {
    body: BoxBody<Bytes, Infallible>,
    _guard: Box<dyn Send + Sync>,
}

impl Body for Holding {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        task: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        Pin::new(&mut self.body).poll_frame(task)
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}

/// Why a request is not answered.
#[derive(Debug)]
pub(super) struct HttpRefusal {
    status: StatusCode,
    pub(super) why: String,
}

impl HttpRefusal {
    pub(super) fn new(status: StatusCode, why: impl Display) -> Self {
        Self { status, why: why.to_string() }
    }

    pub(super) fn bad(why: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, why)
    }

    pub(super) fn too_large(why: impl Display) -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, why)
    }

    /// `what` ran past `limit`. The page shows this to people who may not have started the server, so it names no flag.
    pub(super) fn too_slow(what: &str, limit: Duration) -> Self {
        let why = format!("{what} was stopped at the limit of {} s", limit.as_secs_f64());
        Self::new(StatusCode::SERVICE_UNAVAILABLE, why)
    }

    pub(super) fn to_json(&self) -> String {
        to_json(&stepladder_api::Refusal::bad(&self.why))
    }

    pub(super) fn reply(&self) -> Reply {
        let mut reply = of(Payload::Json(self.to_json()));
        *reply.status_mut() = self.status;
        reply
    }
}

impl From<stepladder_api::Refusal> for HttpRefusal {
    fn from(refusal: stepladder_api::Refusal) -> Self {
        let status = match refusal.kind {
            RefusalKind::Bad => StatusCode::BAD_REQUEST,
            RefusalKind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            RefusalKind::NoRoute => StatusCode::NOT_FOUND,
        };
        Self { status, why: refusal.why }
    }
}

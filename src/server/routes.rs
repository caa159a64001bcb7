//! From a request to whatever answers it.

use std::net::IpAddr;

use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::{Method, Request, StatusCode};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::reply::{self, Refusal, Reply};
use super::work::Job;
use super::{Server, api, assets, guard};

/// The reply to a request that arrived at the address `local`.
pub(super) async fn answer(server: &Server, local: IpAddr, request: Request<Incoming>) -> Reply {
    let limit = server.limits.request_time;
    let outcome = timeout(limit, route(server, local, request)).await;
    let outcome =
        outcome.unwrap_or_else(|_| Err(Refusal::too_slow("the request", limit, "--max-request-time")));
    let mut reply = outcome.unwrap_or_else(|refusal| refusal.reply());
    guard::add_headers(reply.headers_mut());
    reply
}

async fn route(server: &Server, local: IpAddr, request: Request<Incoming>) -> Result<Reply, Refusal> {
    server.hosts.admit(&request, local)?;
    let (head, body) = request.into_parts();
    let (path, workers) = (head.uri.path(), &server.workers);
    let missing =
        || Refusal::new(StatusCode::NOT_FOUND, format!("there is nothing to {} at {path:?}", head.method));
    match (&head.method, path) {
        (&Method::GET, "/api/status") => return Ok(reply::json(&json!({ "running": workers.running() }))),
        (&Method::GET | &Method::HEAD, _) => return assets::find(path).ok_or_else(missing),
        (&Method::POST, _) => {}
        _ => return Err(missing()),
    }
    let body = receive(body, server.limits.body_mebibytes()).await?;
    match path {
        "/api/ladder" => ask(server, body, api::ladder).await,
        "/api/play" => ask(server, body, api::play).await,
        "/api/check" => ask(server, body, api::check).await,
        "/api/drill" => ask(server, body, api::drill).await,
        "/api/stairs" => ask(server, body, api::stairs).await,
        "/api/export" => workers.ask(move |job| api::export(parse(&body)?, job)).await,
        "/api/compose" => workers.stream(move |job, report| api::compose(parse(&body)?, job, report)).await,
        "/api/read" => {
            let query = head.uri.query().unwrap_or_default().to_owned();
            workers.ask(move |job| Ok(reply::json(&api::read(&body, &query, job)?))).await
        }
        _ => Err(missing()),
    }
}

async fn receive(body: Incoming, mebibytes: usize) -> Result<Bytes, Refusal> {
    let too_large = || Refusal::too_large(format!("the request is larger than the limit of {mebibytes} MiB"));
    if body.size_hint().lower() > (mebibytes as u64) << 20 {
        return Err(too_large());
    }
    match Limited::new(body, mebibytes << 20).collect().await {
        Ok(body) => Ok(body.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => Err(too_large()),
        Err(error) => Err(Refusal::bad(error)),
    }
}

async fn ask<Q: DeserializeOwned + 'static>(
    server: &Server,
    body: Bytes,
    answer: fn(Q, &Job) -> Result<Value, Refusal>,
) -> Result<Reply, Refusal> {
    server.workers.ask(move |job| Ok(reply::json(&answer(parse(&body)?, job)?))).await
}

fn parse<Q: DeserializeOwned>(body: &[u8]) -> Result<Q, Refusal> {
    serde_json::from_slice(body)
        .map_err(|error| Refusal::bad(format!("the request is not understood: {error}")))
}

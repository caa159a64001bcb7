//! From a request to whatever answers it.

use std::net::IpAddr;

use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::{Method, Request, StatusCode};
use stepladder_api::{PAGE_ROUTES, Payload};
use tokio::time::timeout;

use super::reply::{self, HttpRefusal, Reply};
use super::{Server, assets, guard};

/// The reply to a request that arrived at the address `local`.
pub(super) async fn answer(server: &Server, local: IpAddr, request: Request<Incoming>) -> Reply {
    let limit = server.limits.request_time;
    let outcome = timeout(limit, route(server, local, request)).await;
    let outcome = outcome.unwrap_or_else(|_| Err(HttpRefusal::too_slow("the request", limit)));
    let mut reply = outcome.unwrap_or_else(|refusal| refusal.reply());
    guard::add_headers(reply.headers_mut());
    reply
}

async fn route(server: &Server, local: IpAddr, request: Request<Incoming>) -> Result<Reply, HttpRefusal> {
    server.hosts.admit(&request, local)?;
    let (head, body) = request.into_parts();
    let (path, workers) = (head.uri.path(), &server.workers);
    let missing = || {
        HttpRefusal::new(StatusCode::NOT_FOUND, format!("there is nothing to {} at {path:?}", head.method))
    };
    match (&head.method, path) {
        (&Method::GET, "/api/status") => {
            return Ok(reply::of(Payload::Json(format!(r#"{{"running":{}}}"#, workers.running()))));
        }
        (&Method::GET | &Method::HEAD, _) => return assets::find(path).ok_or_else(missing),
        (&Method::POST, _) => {}
        _ => return Err(missing()),
    }
    let body = receive(body, server.limits.body_mebibytes()).await?;
    let name = path.strip_prefix("/api/").filter(|name| PAGE_ROUTES.contains(name)).ok_or_else(missing)?;
    let route = format!("{name}?{}", head.uri.query().unwrap_or_default());
    if matches!(name, "compose" | "design") {
        workers.stream(route, body).await
    } else {
        workers.ask(route, body).await
    }
}

async fn receive(body: Incoming, mebibytes: usize) -> Result<Bytes, HttpRefusal> {
    let too_large =
        || HttpRefusal::too_large(format!("the request is larger than the limit of {mebibytes} MiB"));
    if body.size_hint().lower() > (mebibytes as u64) << 20 {
        return Err(too_large());
    }
    match Limited::new(body, mebibytes << 20).collect().await {
        Ok(body) => Ok(body.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => Err(too_large()),
        Err(error) => Err(HttpRefusal::bad(error)),
    }
}

//! Keeps other web sites out. A browser lets any site send requests to loopback, and by rebinding its own name
//! in the DNS a site could read the replies too.

use std::net::IpAddr;

use hyper::header::{HOST, HeaderValue, ORIGIN};
use hyper::http::uri::Authority;
use hyper::{HeaderMap, Method, Request, StatusCode};

use super::reply::HttpRefusal;

/// Sent with every reply. The page loads only its own files, and runs no inline script or style.
const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-frame-options", "DENY"),
    // The page and its routes change together, so a page from an earlier release must not be reused.
    ("cache-control", "no-cache"),
];

/// The names that the server answers to.
pub(crate) struct Hosts {
    allowed: Vec<String>,
}

impl Hosts {
    /// Loopback, the address that was dialled, and these names.
    pub(crate) fn new(mut allowed: Vec<String>) -> Self {
        allowed.push("localhost".to_owned());
        Self { allowed }
    }

    /// Refuses a request that was meant for another host or made by another site. It arrived at `local`.
    pub(super) fn admit<B>(&self, request: &Request<B>, local: IpAddr) -> Result<(), HttpRefusal> {
        let forbidden = |why: String| Err(HttpRefusal::new(StatusCode::FORBIDDEN, why));
        let headers = request.headers();
        let mut hosts = headers.get_all(HOST).iter().map(|host| String::from_utf8_lossy(host.as_bytes()));
        let (Some(host), None) = (hosts.next(), hosts.next()) else {
            return Err(HttpRefusal::bad("a request must have one Host header"));
        };
        let target = request.uri().authority().map(Authority::as_str);
        if let Some(name) = [&*host].into_iter().chain(target).find(|name| !self.knows(name, local)) {
            return forbidden(format!("the host {name:?} is not this server; --allow-host adds a name"));
        }
        let is_own = |origin: &HeaderValue| {
            let site = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
            site.is_some_and(|(scheme, site)| {
                matches!(scheme, "http" | "https") && site.eq_ignore_ascii_case(&host)
            })
        };
        if let Some(origin) = headers.get_all(ORIGIN).iter().find(|origin| !is_own(origin)) {
            return forbidden(format!(
                "the origin {origin:?} is another site, which may not use this server"
            ));
        }
        // A link from elsewhere may still open the page.
        let is_foreign =
            headers.get("sec-fetch-site").is_some_and(|site| site != "same-origin" && site != "none");
        if is_foreign && request.method() == Method::POST {
            return forbidden("another site may not use this server".to_owned());
        }
        Ok(())
    }

    /// The port is not compared, since a tunnel may change it.
    fn knows(&self, host: &str, local: IpAddr) -> bool {
        let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else {
            return false;
        };
        let name = authority.host();
        let ip = name.trim_matches(['[', ']']).parse::<IpAddr>();
        ip.is_ok_and(|ip| ip.is_loopback() || ip.to_canonical() == local.to_canonical())
            || self.allowed.iter().any(|allowed| allowed.eq_ignore_ascii_case(name))
    }
}

pub(super) fn add_headers(headers: &mut HeaderMap) {
    for (name, value) in HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
}

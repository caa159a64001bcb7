//! `stepladder serve`: the web page, on this machine.

use std::io::{ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::num::NonZeroUsize;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::builder::RangedU64ValueParser;
use stepladder_ladder::MAX_SIDE;

use crate::help::first_flags;
use crate::server::{self, Hosts, Limits};
use crate::status::{Status, note};
use crate::values::{seconds, thread_count};

const EXAMPLES: &str = "\
Examples:
  stepladder serve --open
  stepladder serve --port 9000
  stepladder serve --listen 0.0.0.0 --allow-host classroom.local";

/// Serve a web page for ladders, puzzles and the stair games.
///
/// It prints the address of the page, and runs until Ctrl-C. By default only this machine can reach it.
#[derive(clap::Args)]
#[command(after_long_help = EXAMPLES)]
#[command(mut_args(first_flags(&["open", "port"])))]
pub(crate) struct Args {
    /// Listen on this port.
    ///
    /// With 0, any free port is taken.
    #[arg(long, value_name = "N", default_value_t = 8019)]
    port: u16,

    /// Listen on this IP address.
    ///
    /// Any address but a loopback one lets other machines in. There is no password and no TLS.
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    listen: IpAddr,

    /// Answer to this host name too.
    ///
    /// By default the server answers only to localhost, to loopback addresses, and to the address that was
    /// dialled. Repeat the flag for more names.
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,

    /// Show the page in the default browser.
    #[arg(long)]
    open: bool,

    /// Give up on a reading after this many seconds.
    ///
    /// Its result is then reported as unknown.
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "2", help_heading = "Limits")]
    max_time: Duration,

    /// Refuse a request that is not finished after this many seconds.
    ///
    /// Time spent waiting for other requests counts too. Searches have their own limit, --max-search-time.
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "20", help_heading = "Limits")]
    max_request_time: Duration,

    /// Stop a search of the composer after this many seconds.
    ///
    /// It then reports what it has proven so far.
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "600", help_heading = "Limits")]
    max_search_time: Duration,

    /// Refuse a board with more columns or rows than this.
    ///
    /// N may be from 25 to 4096.
    #[arg(long, value_name = "N", default_value_t = 300, help_heading = "Limits")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(25..=MAX_SIDE as u64))]
    max_side: usize,

    /// Use this many threads for each search, from 1 to 1024.
    ///
    /// The default is all cores but one.
    #[arg(long, value_name = "N", value_parser = thread_count, help_heading = "Limits")]
    threads: Option<NonZeroUsize>,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let listener = bind(SocketAddr::new(args.listen, args.port))?;
    let mut address = listener.local_addr()?;
    if !address.ip().is_loopback() {
        note(&format!("anyone who can reach {address} can use this server"));
    }
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let url = format!("http://{address}/");
    writeln!(anstream::stdout(), "The page is at {url} (Ctrl-C stops it)")?;
    if args.open {
        open_browser(url);
    }
    let spare_cores = || std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    let limits = Limits {
        side: args.max_side,
        ladder_time: args.max_time,
        request_time: args.max_request_time,
        search_time: args.max_search_time,
        search_threads: args.threads.map_or_else(spare_cores, NonZeroUsize::get),
    };
    match server::serve(listener, Hosts::new(args.allow_host), limits)? {}
}

fn bind(address: SocketAddr) -> Result<TcpListener> {
    let (ip, port) = (address.ip(), address.port());
    TcpListener::bind(address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is taken, perhaps by another `stepladder serve`; \
             choose another with --port N, or any free one with --port 0"
        ),
        ErrorKind::PermissionDenied => {
            anyhow!("port {port} needs privileges; choose one above 1023 with --port N")
        }
        ErrorKind::AddrNotAvailable => anyhow!("{ip} is not an address of this machine"),
        _ => anyhow!("can't listen on {address}: {error}"),
    })
}

/// Some openers return only when the browser closes, so this waits on a thread of its own.
fn open_browser(url: String) {
    let opener = match std::env::consts::OS {
        "macos" => "open",
        "windows" => "explorer",
        _ => "xdg-open",
    };
    std::thread::spawn(move || {
        if let Err(error) = Command::new(opener).arg(&url).stdin(Stdio::null()).stdout(Stdio::null()).status()
        {
            note(&format!("can't run {opener} ({error}); open {url} yourself"));
        }
    });
}

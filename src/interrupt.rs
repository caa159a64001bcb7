//! Ctrl-C, SIGTERM and SIGHUP, for the commands that have something to finish or clear away before they end.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};

use stepladder_ladder::Cancel;

use crate::status::{Status, say};

/// The switch that the first Ctrl-C throws, once a command has asked for one.
static SWITCH: OnceLock<Cancel> = OnceLock::new();
/// The path of every [`Temporary`].
static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// From here on, Ctrl-C throws this switch, and a second one ends the program.
pub(crate) fn cancel_on_ctrl_c() -> Cancel {
    let cancel = SWITCH.get_or_init(Cancel::new).clone();
    listen();
    cancel
}

/// Ends the program by the signal itself, since a shell goes on with its loop or script after a mere exit code.
pub(crate) fn end() -> ! {
    clear_away_and(|| {
        #[cfg(unix)]
        end_by(libc::SIGINT);
    })
}

/// Ends the program with an error, from any thread.
pub(crate) fn fail(error: &str) -> ! {
    clear_away_and(|| {
        // A progress bar may be on the line.
        let _ = io::stderr().is_terminal().then(|| console::Term::stderr().clear_line());
        say(error);
        std::process::exit(Status::Error as i32)
    })
}

/// Does `work` whole: a signal that comes meanwhile waits. It must neither make nor drop a [`Temporary`].
pub(crate) fn held_off<T>(work: impl FnOnce() -> T) -> T {
    let _listed = unfinished();
    work()
}

/// A new file that is removed unless it is renamed, even if a signal ends the program.
pub(crate) struct Temporary {
    path: PathBuf,
}

impl Temporary {
    /// It is in the folder of `file`, since a rename is atomic only within a file system.
    pub(crate) fn beside(file: &Path) -> io::Result<(File, Self)> {
        listen();
        // Locked first, so that no signal finds the file made and not listed.
        let mut listed = unfinished();
        let folder = file.parent().unwrap_or(file);
        let made =
            tempfile::Builder::new().prefix(".stepladder-").make_in(folder, |path| File::create_new(path))?;
        let (file, path) = made.keep()?;
        listed.insert(path.clone());
        Ok((file, Self { path }))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let mut listed = unfinished();
        // It is gone already if it was renamed.
        let _ = fs::remove_file(&self.path);
        listed.remove(&self.path);
    }
}

fn unfinished() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps the lock to the end, so that no other thread begins a file meanwhile.
fn clear_away_and(die: impl FnOnce()) -> ! {
    let listed = unfinished();
    for path in listed.iter() {
        let _ = fs::remove_file(path);
    }
    die();
    std::process::exit(Status::Interrupted as i32)
}

fn on_ctrl_c() {
    match SWITCH.get() {
        Some(switch) if !switch.is_cancelled() => switch.cancel(),
        _ => end(),
    }
}

/// Without a handler a signal still ends the program, so a failure to set one is passed over.
fn listen() {
    static ONCE: Once = Once::new();
    #[cfg(not(unix))]
    ONCE.call_once(|| drop(ctrlc::set_handler(on_ctrl_c)));
    #[cfg(unix)]
    ONCE.call_once(|| {
        // A run under `nohup` must outlive its terminal.
        let endings = [libc::SIGTERM, libc::SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
        let Ok(mut signals) = signal_hook::iterator::Signals::new(endings.chain([libc::SIGINT])) else {
            return;
        };
        std::thread::spawn(move || {
            for signal in signals.forever() {
                match signal {
                    libc::SIGINT => on_ctrl_c(),
                    _ => clear_away_and(|| end_by(signal)),
                }
            }
        });
    });
}

#[cfg(unix)]
fn end_by(signal: libc::c_int) {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

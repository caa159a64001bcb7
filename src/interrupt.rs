//! Ctrl-C, for the commands that have something to finish before they end.

use stepladder_ladder::Cancel;

use crate::status::Status;

/// From here on, Ctrl-C throws this switch, and a second one ends the program.
pub(crate) fn cancel_on_ctrl_c() -> Cancel {
    let cancel = Cancel::new();
    let switch = cancel.clone();
    // Without a handler Ctrl-C still ends the program, so a failure to set one can be passed over.
    let _ = ctrlc::set_handler(move || match switch.is_cancelled() {
        true => end(),
        false => switch.cancel(),
    });
    cancel
}

/// Ends the program by the signal itself, since a shell goes on with its loop or script after a mere exit code.
pub(crate) fn end() -> ! {
    #[cfg(unix)]
    // SAFETY: neither call takes a pointer, and the default action runs none of our code.
    unsafe {
        libc::signal(libc::SIGINT, libc::SIG_DFL);
        libc::raise(libc::SIGINT);
    }
    std::process::exit(Status::Interrupted as i32)
}

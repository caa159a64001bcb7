//! Ctrl-C, for the commands that have something to finish before they end.

use stepladder_ladder::Cancel;

use crate::status::Status;

/// From here on, Ctrl-C throws this switch, and a second one ends the program.
pub(crate) fn cancel_on_ctrl_c() -> Cancel {
    let cancel = Cancel::new();
    let switch = cancel.clone();
    // Without a handler Ctrl-C still ends the program, so a failure to set one can be passed over.
    let _ = ctrlc::set_handler(move || match switch.is_cancelled() {
        true => std::process::exit(Status::Interrupted as i32),
        false => switch.cancel(),
    });
    cancel
}

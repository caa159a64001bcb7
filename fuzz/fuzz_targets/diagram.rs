//! Plain and Sensei's diagrams, in any encoding.

#![no_main]

use stepladder_fuzz::{games, use_position};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in games(bytes, false) {
        use_position(&game.main_line().expect("a diagram that was read has a line").end());
    }
});

//! `stepladder_call`.

use std::ffi::{CStr, c_char, c_void};

use serde_json::{Value, json};

use super::*;

fn call(route: &CStr, request: &str, options: stepladder_options) -> (stepladder_status, Value) {
    let mut reply = MaybeUninit::uninit();
    unsafe {
        let status = stepladder_call(
            route.as_ptr(),
            request.as_ptr().cast(),
            request.len(),
            &options,
            reply.as_mut_ptr(),
        );
        let mut reply = reply.assume_init();
        let text = (!reply.text.is_null()).then(|| CStr::from_ptr(reply.text).to_str().unwrap());
        assert_eq!(text.map_or(0, str::len), reply.length);
        let value = text.map_or(Value::Null, |text| serde_json::from_str(text).unwrap());
        stepladder_reply_free(&mut reply);
        stepladder_reply_free(&mut reply);
        (status, value)
    }
}

#[test]
fn answers_limits_and_refusals() {
    let request = json!({
        "id": {"error": "not ours"}, "rows": [".......", "..X....", ".XO....", "..XX...", "......."],
        "target": [2, 2], "to_move": "defender",
    });
    let (request, usual) = (&request.to_string(), stepladder_options::default());
    let verdict = |options| match call(c"batch", request, options) {
        (STEPLADDER_OK, reply) => Ok(reply["verdict"].clone()),
        (status, _) => Err(status),
    };
    assert_eq!(verdict(usual), Ok(json!("captured")));
    assert_eq!(verdict(stepladder_options { max_nodes: 1, ..usual }), Ok(json!("unknown")));
    for max_seconds in [-1.0, f64::NAN] {
        assert_eq!(verdict(stepladder_options { max_seconds, ..usual }), Err(STEPLADDER_ERROR_VALUE));
    }
    for (route, request, cause) in
        [(c"batch", "{}", "rows"), (c"stairs", "{", "incomplete or damaged"), (c"x", "", "no route")]
    {
        let (status, reply) = call(route, request, usual);
        assert!(
            status == STEPLADDER_ERROR_REFUSED && reply["error"].as_str().unwrap().contains(cause),
            "{reply}"
        );
    }
    let mut reply = MaybeUninit::uninit();
    let status = unsafe { stepladder_call(ptr::null(), c"".as_ptr(), 0, ptr::null(), reply.as_mut_ptr()) };
    assert!(status == STEPLADDER_ERROR_NULL && unsafe { reply.assume_init() }.text.is_null());
}

#[test]
fn the_listener_can_stop_a_search() {
    unsafe extern "C" fn stop(user: *mut c_void, _: *const c_char) -> bool {
        unsafe { *user.cast::<usize>() += 1 };
        false
    }
    let (_, read) =
        call(c"read", include_str!("../../../examples/puzzle1.txt"), stepladder_options::default());
    let request =
        json!({"puzzle": {"question": {"rows": read["rows"], "edges": read["edges"]}, "goal": "nw"}})
            .to_string();
    let mut reports = 0usize;
    let options =
        stepladder_options { progress: Some(stop), user: (&raw mut reports).cast(), ..Default::default() };
    let (status, reply) = call(c"compose", &request, options);
    assert!(status == STEPLADDER_OK && reports > 0, "{reply}");
    assert!(reply.to_string().contains("search was stopped"), "{reply}");
}

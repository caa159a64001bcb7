//! A bad argument gets its own error, and changes nothing.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use super::{STEPLADDER_PLANE_ATARIS as ATARIS, STEPLADDER_PLANE_LADDERED as LADDERED, *};

#[test]
fn bad_arguments_leave_the_reader_and_the_outputs_alone() {
    let owned = Owned::new(STEPLADDER_KO_SIMPLE);
    let (reader, mut bytes) = (owned.0, [7u64; 4 * AREA / 8 + 1]);
    let (out, empty) = (bytes.as_mut_ptr(), [0; AREA].as_slice());
    let holding = |stone| [&empty[1..], &[stone]].concat();
    ok(unsafe { stepladder_play(reader, STEPLADDER_BLACK, 4, 4) });
    let before = owned.stones();

    let cases = unsafe {
        [
            (
                STEPLADDER_ERROR_NULL,
                vec![
                    stepladder_reader_new(9, 9, STEPLADDER_KO_NONE, null_mut()),
                    stepladder_set_max_nodes(null_mut(), 1),
                    stepladder_set_position(reader, null(), SIDE),
                    stepladder_get_position(reader, null_mut(), SIDE),
                    stepladder_play(null_mut(), 1, 0, 0),
                    stepladder_undo(null_mut()),
                    stepladder_read_ladder(reader, 4, 4, STEPLADDER_ATTACKER, null_mut()),
                    stepladder_solve_ladder(null_mut(), 4, 4, STEPLADDER_ATTACKER, out.cast()),
                    stepladder_list_ladders(reader, null_mut(), out.cast()),
                    stepladder_list_ladders(reader, out.cast(), null_mut()),
                    stepladder_read_net(reader, 4, 4, STEPLADDER_ATTACKER, 2, false, null_mut()),
                    stepladder_find_breakers(reader, 4, 4, STEPLADDER_ATTACKER, null_mut()),
                    stepladder_write_planes(reader, 1, LADDERED, null_mut(), AREA, null_mut()),
                ],
            ),
            (
                STEPLADDER_ERROR_VALUE,
                vec![
                    stepladder_reader_new(9, 9, 0, out.cast()),
                    stepladder_set_position(reader, holding(3).as_ptr(), SIDE),
                    stepladder_set_position(reader, holding(-2).as_ptr(), SIDE),
                    stepladder_set_ko(reader, 0, 0, 0),
                    stepladder_play(reader, 257, 0, 0),
                    stepladder_pass(reader, 0),
                    stepladder_read_ladder(reader, 4, 4, 0, out.cast()),
                    stepladder_read_net(reader, 4, 4, STEPLADDER_ATTACKER, 0, false, out.cast()),
                    stepladder_read_net(reader, 4, 4, STEPLADDER_ATTACKER, 258, false, out.cast()),
                    stepladder_write_planes(reader, 1, 0, out.cast(), AREA, null_mut()),
                    stepladder_write_planes(reader, 1, LADDERED | 16, out.cast(), 4 * AREA, null_mut()),
                ],
            ),
            (
                STEPLADDER_ERROR_SIZE,
                vec![
                    stepladder_reader_new(0, 9, STEPLADDER_KO_NONE, out.cast()),
                    stepladder_reader_new(9, -9, STEPLADDER_KO_NONE, out.cast()),
                    stepladder_reader_new(4097, 1, STEPLADDER_KO_NONE, out.cast()),
                    stepladder_set_position(reader, empty.as_ptr(), SIDE - 1),
                    stepladder_get_position(reader, out.cast(), usize::MAX),
                    stepladder_write_planes(
                        reader,
                        1,
                        LADDERED | ATARIS,
                        out.cast(),
                        2 * AREA - 1,
                        null_mut(),
                    ),
                ],
            ),
            (
                STEPLADDER_ERROR_OFF_BOARD,
                vec![
                    stepladder_play(reader, 1, 9, 0),
                    stepladder_play(reader, 1, i32::MIN, i32::MAX),
                    stepladder_set_ko(reader, 1, i32::MAX, 0),
                    stepladder_read_ladder(reader, -1, 0, STEPLADDER_ATTACKER, out.cast()),
                    stepladder_solve_ladder(reader, 0, 9, STEPLADDER_ATTACKER, out.cast()),
                    stepladder_read_net(reader, 0, -1, STEPLADDER_ATTACKER, 2, false, out.cast()),
                    stepladder_find_breakers(reader, i32::MAX, i32::MAX, STEPLADDER_ATTACKER, out.cast()),
                ],
            ),
            (
                STEPLADDER_ERROR_NO_STONE,
                vec![
                    stepladder_read_ladder(reader, 0, 0, STEPLADDER_ATTACKER, out.cast()),
                    stepladder_solve_ladder(reader, 0, 0, STEPLADDER_ATTACKER, out.cast()),
                    stepladder_read_net(reader, 0, 0, STEPLADDER_ATTACKER, 2, false, out.cast()),
                    stepladder_find_breakers(reader, 0, 0, STEPLADDER_ATTACKER, out.cast()),
                ],
            ),
            (STEPLADDER_ERROR_OCCUPIED, vec![stepladder_play(reader, 2, 4, 4)]),
            (STEPLADDER_ERROR_NO_KO, vec![stepladder_set_ko(reader, 2, 0, 0)]),
        ]
    };
    for (expected, statuses) in cases {
        assert_eq!(statuses, vec![expected; statuses.len()]);
    }
    assert!(bytes.iter().all(|&word| word == 7));
    assert_eq!(owned.stones(), before);
    ok(unsafe { stepladder_undo(reader) });
    assert_eq!(unsafe { stepladder_undo(reader) }, STEPLADDER_ERROR_NO_MOVE);
    unsafe { stepladder_reader_free(null_mut()) };
}

#[test]
fn a_constant_of_another_kind_is_refused_by_every_call() {
    let (owned, mut bytes) = (Owned::new(STEPLADDER_KO_SIMPLE), [0u64; 4 * AREA / 8 + 1]);
    let (reader, out) = (owned.0, bytes.as_mut_ptr());
    ok(unsafe { stepladder_play(reader, STEPLADDER_BLACK, 4, 4) });
    let planes = [LADDERED, ATARIS, STEPLADDER_PLANE_CAPTURES, STEPLADDER_PLANE_ESCAPES, LADDERED | ATARIS];
    let kinds: [&[i32]; 4] = [
        &[STEPLADDER_BLACK, STEPLADDER_WHITE],
        &[STEPLADDER_ATTACKER, STEPLADDER_DEFENDER],
        &[STEPLADDER_KO_SIMPLE, STEPLADDER_KO_NONE],
        &planes.map(|plane| plane as i32),
    ];
    // Each call, after the place in `kinds` of the kind that it takes.
    let calls: [(usize, &dyn Fn(i32) -> stepladder_status); 10] = unsafe {
        [
            (0, &|colour| stepladder_play(reader, colour, 0, 0)),
            (0, &|colour| stepladder_pass(reader, colour)),
            (0, &|colour| stepladder_set_ko(reader, colour, 0, 0)),
            (0, &|colour| stepladder_write_planes(reader, colour, LADDERED, out.cast(), AREA, null_mut())),
            (1, &|role| stepladder_read_ladder(reader, 4, 4, role, out.cast())),
            (1, &|role| stepladder_solve_ladder(reader, 4, 4, role, out.cast())),
            (1, &|role| stepladder_read_net(reader, 4, 4, role, 2, false, out.cast())),
            (1, &|role| stepladder_find_breakers(reader, 4, 4, role, out.cast())),
            (2, &|rule| stepladder_reader_new(9, 9, rule, out.cast())),
            (3, &|planes| {
                stepladder_write_planes(reader, 1, planes as u32, out.cast(), 4 * AREA, null_mut())
            }),
        ]
    };
    for (index, (taken, call)) in calls.into_iter().enumerate() {
        for &number in [&kinds[..taken], &kinds[taken + 1..]].concat().into_iter().flatten() {
            assert_eq!(call(number), STEPLADDER_ERROR_KIND, "call {index} with {number}");
        }
    }
}

#[test]
fn an_illegal_position_leaves_an_empty_board_that_works() {
    let reader = Owned::new(STEPLADDER_KO_NONE);
    assert_eq!(
        unsafe { stepladder_set_position(reader.0, [1; AREA].as_ptr(), SIDE) },
        STEPLADDER_ERROR_NO_LIBERTY
    );
    assert_eq!(reader.stones(), [0; AREA]);
    ok(unsafe { stepladder_play(reader.0, STEPLADDER_BLACK, 0, 0) });
    assert_eq!(reader.ladders()[0].verdict, STEPLADDER_CAPTURED);
}

#[test]
fn a_large_board_has_ladders_and_no_nets() {
    let reader = Owned(filled(|out| unsafe { stepladder_reader_new(31, 40, STEPLADDER_KO_SIMPLE, out) }));
    ok(unsafe { stepladder_play(reader.0, STEPLADDER_BLACK, 30, 39) });
    assert_eq!(reader.ladders()[0].target, stepladder_point { x: 30, y: 39 });
    let mut net = MaybeUninit::uninit();
    assert_eq!(
        unsafe { stepladder_read_net(reader.0, 30, 39, STEPLADDER_ATTACKER, 2, false, net.as_mut_ptr()) },
        STEPLADDER_ERROR_SIZE
    );
}

#[test]
fn every_status_has_words_of_its_own() {
    let text = |status| unsafe { CStr::from_ptr(stepladder_status_text(status)) };
    let texts: std::collections::HashSet<_> = (STEPLADDER_ERROR_KIND..=1).map(text).collect();
    assert_eq!(texts.len(), 14);
}

// stepladder: exact ladders and nets for Go. Licensed under MIT or Apache-2.0.
//
// - A point is (x, y), from 0 at the top left.
// - A call that can fail returns STEPLADDER_OK or a negative error. After an error the reader and the outputs are as
//   they were, unless the call says otherwise. A null pointer is an error, unless the call allows it.
// - A reader is for one thread at a time. Readers share nothing, so give each thread its own.
// - A list in a result belongs to the reader. It lasts until the same function is next called on that reader, or the
//   reader is freed; other calls leave it alone.
// - A call marked "Hot" allocates only when it needs more room than the reader has needed before. That holds on boards
//   of up to 30x30, and for ladders of up to 1,000 nodes, but not just after stepladder_set_max_nodes or an error.
// - Running out of memory aborts the process.
// - Colours, roles, ko rules and planes share no number, so one in place of another is STEPLADDER_ERROR_KIND.
// - A limit of 0 means the default.
// - Later releases will keep every name in this header. Compile with the header of the library that you link.

#ifndef STEPLADDER_H
#define STEPLADDER_H

// Generated from c/src by `UPDATE_HEADER=1 cargo test -p stepladder-c --test header`.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The stones of each chain, of either colour, that stepladder_list_ladders calls captured under STEPLADDER_KO_NONE.
#define STEPLADDER_PLANE_LADDERED 256

// The ataris by which the side to move starts a working ladder.
#define STEPLADDER_PLANE_ATARIS 512

// Those ataris, and the last liberty of each laddered chain of the opponent's that is in atari.
#define STEPLADDER_PLANE_CAPTURES 1024

// The moves by which the side to move gets a chain out of atari, so that no ladder catches it.
#define STEPLADDER_PLANE_ESCAPES 2048

// KataGo's feature 14: the laddered stones, and with them most chains that die in a double ko.
#define STEPLADDER_PLANE_KATAGO_LADDERED 4096

// The ataris by the same rules. With the ko point cleared, it is KataGo's feature 17.
#define STEPLADDER_PLANE_KATAGO_ATARIS 8192

// A board that follows a game or a search, and reads its ladders.
typedef struct stepladder_reader stepladder_reader;

// STEPLADDER_OK, or a negative STEPLADDER_ERROR_*. A later release may add errors.
typedef int32_t stepladder_status;

// STEPLADDER_KO_SIMPLE or STEPLADDER_KO_NONE.
typedef int32_t stepladder_ko_rule;

// STEPLADDER_BLACK or STEPLADDER_WHITE. As input, -1 is white too.
typedef int32_t stepladder_colour;

// STEPLADDER_ATTACKER or STEPLADDER_DEFENDER.
typedef int32_t stepladder_role;

// STEPLADDER_CAPTURED, STEPLADDER_ESCAPES, STEPLADDER_ENDLESS or STEPLADDER_UNKNOWN. It is never 0.
typedef int32_t stepladder_verdict;

// A point of the board.
typedef struct {
    // The column, from 0 at the left.
    int32_t x;
    // The row, from 0 at the top.
    int32_t y;
} stepladder_point;

// A ladder in which the winner hurries and the loser delays.
typedef struct {
    // How it ends.
    stepladder_verdict verdict;
    // The moves of both players until it is decided, or -1 if it is endless or that is not proven.
    int32_t length;
    // Every best first move. There is none if they are not proven, or the ladder is decided already.
    const stepladder_point *best;
    // How many there are.
    size_t best_count;
} stepladder_solution;

// A chain that is short of liberties, and how its ladder ends.
typedef struct {
    // The chain's first stone, row by row.
    stepladder_point target;
    // Whose chain it is.
    stepladder_colour colour;
    // Who was taken to move first: the defender if it has one liberty, and the attacker if two.
    stepladder_role to_move;
    // How it ends.
    stepladder_verdict verdict;
} stepladder_reading;

// What becomes of a chain if the attacker may also play moves that are no atari.
typedef struct {
    // How it ends.
    stepladder_verdict verdict;
    // The lowest order that captures, if the attacker is to move and all moves were asked for. Otherwise 0.
    int32_t lowest_order;
    // Winning first moves of the side to move. A defender who escapes even after a pass may have none.
    const stepladder_point *moves;
    // How many there are.
    size_t move_count;
    // Whether all moves were asked for, and were settled within the limit on nodes.
    bool is_complete;
} stepladder_net;

// The points where one stone of the side that loses a ladder turns it round.
typedef struct {
    // How the ladder ends with no stone added.
    stepladder_verdict verdict;
    // Whose stone it is: the defender's if the chain is captured, and otherwise the attacker's.
    stepladder_colour colour;
    // The points. The chain's own liberties are never among them.
    const stepladder_point *points;
    // How many there are.
    size_t point_count;
    // Whether every point was settled within the limit on nodes.
    bool is_complete;
} stepladder_breakers;

// Limits for stepladder_call. All zero means the defaults.
typedef struct {
    // The most nodes for each reading, or 0 for 100 million.
    uint64_t max_nodes;
    // The most seconds for each reading, or 0 for no limit.
    double max_seconds;
    // The threads for composing, or 0 for one.
    size_t threads;
    // If not null, it is given `user` and a line of JSON after each part of a composer's search, on the calling thread.
    // It returns false to stop the search, whose reply then says what was proven. It must not throw or longjmp.
    bool (*progress)(void *user, const char *json);
    // For `progress`.
    void *user;
} stepladder_options;

// What stepladder_call answers.
typedef struct {
    // One line of JSON, or the file that the route "export" makes. A zero byte follows it.
    const char *text;
    // Its bytes, less that zero.
    size_t length;
} stepladder_reply;

// The call succeeded.
#define STEPLADDER_OK 0

// A pointer that is needed is null.
#define STEPLADDER_ERROR_NULL -1

// A colour, role, rule, order, plane or time is not one of those allowed.
#define STEPLADDER_ERROR_VALUE -2

// A size, stride or length is out of range.
#define STEPLADDER_ERROR_SIZE -3

// The point is off the board.
#define STEPLADDER_ERROR_OFF_BOARD -4

// The point holds a stone already.
#define STEPLADDER_ERROR_OCCUPIED -5

// The point holds no stone.
#define STEPLADDER_ERROR_NO_STONE -6

// Some chain has no liberty.
#define STEPLADDER_ERROR_NO_LIBERTY -7

// A stone at the point would not retake a ko.
#define STEPLADDER_ERROR_NO_KO -8

// There is no move to take back.
#define STEPLADDER_ERROR_NO_MOVE -9

// A JSON request was refused, and its reply says why.
#define STEPLADDER_ERROR_REFUSED -10

// A fault in stepladder itself. A reader that has met one gives this error from then on: free it.
#define STEPLADDER_ERROR_INTERNAL -11

// A constant is of the wrong kind, such as a colour where a role is needed.
#define STEPLADDER_ERROR_KIND -12

// In an array of stones: no stone.
#define STEPLADDER_EMPTY 0

// Black.
#define STEPLADDER_BLACK 1

// White.
#define STEPLADDER_WHITE 2

// The player who tries to capture the chain.
#define STEPLADDER_ATTACKER 101

// The chain's owner.
#define STEPLADDER_DEFENDER 102

// The attacker captures the chain.
#define STEPLADDER_CAPTURED 1

// No capture of the kind that was asked about works. The chain need not be alive.
#define STEPLADDER_ESCAPES 2

// Neither side can leave a cycle, such as a ko, without losing.
#define STEPLADDER_ENDLESS 3

// The limit on nodes was reached first.
#define STEPLADDER_UNKNOWN 4

// In a ladder, a ko may not be retaken at once, and nobody plays ko threats.
#define STEPLADDER_KO_SIMPLE 201

// A ko may be retaken at once, so a chain that lives by one is not captured. Planes are read so.
#define STEPLADDER_KO_NONE 202

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// What any status means, as a static string in English.
const char *stepladder_status_text(stepladder_status status);

// The library's version, as a static string such as "0.1.0".
const char *stepladder_version(void);

// Makes a reader with an empty board, of 1 to 4096 points a side. Up to 30x30 it is much faster, and rereads only the
// ladders that a move disturbs.
stepladder_status stepladder_reader_new(int32_t width,
                                        int32_t height,
                                        stepladder_ko_rule ko_rule,
                                        stepladder_reader **reader);

// Frees a reader, with its lists. It may be null.
void stepladder_reader_free(stepladder_reader *reader);

// Limits the moves tried for each ladder, net or map of breakers. What is not proven by then is STEPLADDER_UNKNOWN,
// alike on every machine. The limit starts at 100 million, which a hard net can take minutes to reach, and 0 puts that back.
stepladder_status stepladder_set_max_nodes(stepladder_reader *reader,
                                           uint64_t max_nodes);

// Hot. Starts again from the position in which (x, y) holds `stones[y * stride + x]`: 0 is empty, 1 black, and 2 or -1
// white. `stride` is at least the width, and what lies between the rows is not read. Earlier moves and any ko ban are
// forgotten. If only a few points differ from the position before, the ladders that they leave alone are not reread.
// After STEPLADDER_ERROR_NO_LIBERTY the board is empty.
stepladder_status stepladder_set_position(stepladder_reader *reader,
                                          const int8_t *stones,
                                          size_t stride);

// Hot. Writes the position to `stones[y * stride + x]`, as 0, 1 and 2. What lies between the rows is left alone.
stepladder_status stepladder_get_position(stepladder_reader *reader,
                                          int8_t *stones,
                                          size_t stride);

// Hot straight after stepladder_set_position. Says that `banned` may not retake the ko at (x, y) until a move is
// played. A ko that stepladder_play takes is noted by itself. Under STEPLADDER_KO_NONE the ban changes no answer.
stepladder_status stepladder_set_ko(stepladder_reader *reader,
                                    stepladder_colour banned,
                                    int32_t x,
                                    int32_t y);

// Hot. Plays on an empty point, and captures. The rest of legality is left to your rules: either colour may move, a ko
// may be retaken, and a suicide removes its own chain.
stepladder_status stepladder_play(stepladder_reader *reader,
                                  stepladder_colour colour,
                                  int32_t x,
                                  int32_t y);

// Hot. Passes, which lifts any ko ban. It is taken back like a move.
stepladder_status stepladder_pass(stepladder_reader *reader, stepladder_colour colour);

// Hot. Takes back the last move or pass since the position was set up.
stepladder_status stepladder_undo(stepladder_reader *reader);

// Hot. Reads the ladder on the chain that has a stone at (x, y). A chain with three liberties escapes, and so does one
// with two if the defender is to move.
stepladder_status stepladder_read_ladder(stepladder_reader *reader,
                                         int32_t x,
                                         int32_t y,
                                         stepladder_role to_move,
                                         stepladder_verdict *verdict);

// Hot. As stepladder_read_ladder, and also finds the length and the best moves.
stepladder_status stepladder_solve_ladder(stepladder_reader *reader,
                                          int32_t x,
                                          int32_t y,
                                          stepladder_role to_move,
                                          stepladder_solution *solution);

// Hot. Lists every chain with one or two liberties, with its verdict. Only the ladders that moves have disturbed since
// the last call are read again. The order depends on how the position was reached.
stepladder_status stepladder_list_ladders(stepladder_reader *reader,
                                          const stepladder_reading **ladders,
                                          size_t *count);

// Reads whether the chain at (x, y) can be captured at `order`, on a board of up to 30x30. Order 1 is a ladder. At
// order 2, a net, each of the attacker's moves must threaten a ladder; at 3, a ladder or a net; 4 is the highest. The
// reader's ko ban bars the first move, and if only that retake would do the verdict is endless. Later kos may always be
// retaken, so a capture is unconditional. It finds one winning move, or with `all_moves` every one: the attacker's at
// the lowest order that captures. It may take up to 256 MiB.
stepladder_status stepladder_read_net(stepladder_reader *reader,
                                      int32_t x,
                                      int32_t y,
                                      stepladder_role to_move,
                                      int32_t order,
                                      bool all_moves,
                                      stepladder_net *net);

// Finds every point where one more stone changes whether the ladder on the chain at (x, y) captures it.
stepladder_status stepladder_find_breakers(stepladder_reader *reader,
                                           int32_t x,
                                           int32_t y,
                                           stepladder_role to_move,
                                           stepladder_breakers *breakers);

// Hot. Writes input planes for a network. `planes` is one or more of STEPLADDER_PLANE_*, joined by `|`. They go to
// `values` in ascending order of those numbers, each row by row with no gaps, and `length` must have room for them. A
// value is 1 or 0, or -1 where the limit on nodes was reached; `is_exact`, which may be null, says that none is -1.
// Planes are read with no ko rule. So only a reader with STEPLADDER_KO_NONE reuses its readings from move to move.
stepladder_status stepladder_write_planes(stepladder_reader *reader,
                                          stepladder_colour to_move,
                                          uint32_t planes,
                                          int8_t *values,
                                          size_t length,
                                          bool *is_exact);

// Answers a request of `length` bytes, on any thread. For the route "batch" it is a line of `stepladder batch`; the
// manual lists the other routes. `options` may be null. After STEPLADDER_ERROR_REFUSED the reply is a JSON object whose
// "error" says why, and after any other error it is empty. In every case, pass it to stepladder_reply_free.
stepladder_status stepladder_call(const char *route,
                                  const char *request,
                                  size_t length,
                                  const stepladder_options *options,
                                  stepladder_reply *reply);

// Frees the text of a reply, and leaves it empty. It may be null, or empty already.
void stepladder_reply_free(stepladder_reply *reply);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* STEPLADDER_H */

// The probes of a C program, and most of those of a C++ one. README.md describes the stream.
#pragma once
#define NQ_PROBES 1

#include "probes_values.h"

#ifdef __SANITIZE_ADDRESS__
#define NQ_SANITIZED 1
#elif defined __has_feature
#if __has_feature(address_sanitizer)
#define NQ_SANITIZED 1
#endif
#endif

enum {

    nq_most_depth = 200,
    nq_most_globals = 256,
    nq_most_variables = 8192
};
enum { NQ_LOCAL, NQ_GLOBAL, NQ_UNSET, NQ_ONCE };

typedef struct {
    /// Null in a slot whose declaration was jumped over.
    const void* at;
    int site, mode;
    nq_type type;
    /// What a small one held when it was last read.
    unsigned long long bytes;
} nq_variable;

typedef struct {
    int site, outer, first, end;
    /// Its running line may print, or change a container.
    int changes;
} nq_frame;

/// Only one thread is recorded.
static __thread int nq_on;
static int nq_ended, nq_depth, nq_deepest, nq_lines_left, nq_global_count;
static long nq_printed;
/// The globals come first.
static nq_variable nq_variables[nq_most_variables];
static nq_frame nq_frames[nq_most_depth + 2] = {{0, 0, nq_most_globals, nq_most_globals, 0}};
static __thread nq_size nq_factors[16], nq_factor_count;

#ifdef NQ_SANITIZED
#ifdef __cplusplus
extern "C" {
#endif
void* __asan_region_is_poisoned(void*, nq_size);
void __asan_on_error(void) {
    nq_flush();
}
void __ubsan_on_report(void) {
    nq_flush();
}
#ifdef __cplusplus
}
#endif
#endif

static nq_size nq_extent(const void* at) {
    const nq_entry* block = nq_find(at, 0, 0);
    nq_size bytes = block ? block->content : 0;
    for (int i = 0; bytes == 0 && i < nq_frames[nq_depth].end; i++) {
        if (i == nq_global_count)
            i = nq_most_globals;
        const nq_variable* each = &nq_variables[i];
        const nq_size offset = (nq_size)at - (nq_size)each->at;
        if (i < nq_frames[nq_depth].end && each->at && each->mode != NQ_ONCE &&
            offset < each->type.sizes[0])
            bytes = each->type.sizes[0] - offset;
    }
#ifdef NQ_SANITIZED
    if (__asan_region_is_poisoned((void*)at, bytes))
        return 0;
#endif
    return bytes;
}

static unsigned long long nq_bytes_of(const nq_variable* variable) {
    const nq_size size = variable->type.sizes[0];
    unsigned long long bytes = 0;
    if (size == sizeof(int))
        return *(const unsigned*)variable->at;
    if (size <= sizeof bytes)
        __builtin_memcpy(&bytes, variable->at, size);
    return bytes;
}

static void nq_report_variable(nq_variable* variable) {
    variable->bytes = nq_bytes_of(variable);
    nq_read_level(variable->at, &variable->type, 0);
    nq_record('v', variable->site, 0);
}

static void nq_poll(int first, int end, int changes) {
    for (nq_variable* each = nq_variables + first; each < nq_variables + end; each++) {
        if (!each->at || each->mode == NQ_ONCE)
            continue;
        if (nq_bytes_of(each) != each->bytes) {
            each->mode = NQ_LOCAL;
            nq_report_variable(each);
        } else if (changes && each->mode != NQ_UNSET) {
            nq_report_variable(each);
        }
    }
}

/// Records what has changed. `slots` of the function's variables are still alive.
static void nq_settle(int slots) {
    if (!nq_on)
        return;
    nq_frame* frame = &nq_frames[nq_depth];
    if (frame->end > frame->first + slots)
        frame->end = frame->first + slots;
    nq_poll(0, nq_global_count, frame->changes);
    nq_poll(frame->first, frame->end, frame->changes);
    // A lambda may change the variables of the function around it.
    for (int depth = nq_depth, outer = frame->outer; outer != 0 && depth > 0; depth--) {
        if (nq_frames[depth].site == outer) {
            nq_poll(nq_frames[depth].first, nq_frames[depth].end, frame->changes);
            outer = nq_frames[depth].outer;
        }
    }
    const long printed = frame->changes ? nq_ftell(nq_stdout) : 0;
    if (printed > nq_printed)
        nq_record('p', nq_printed = printed, 0);
}

static void nq_stop(void) {
    nq_on = 0;
    nq_flush();
}

static void nq_start(void) {
    nq_on = nq_stream && !nq_ended;
    nq_printed = nq_ftell(nq_stdout);
    if (nq_on)
        nq_poll(0, nq_global_count, 1);
}

static void nq_reach_limit(void) {
    nq_record('z', -1, 0);
    nq_ended = 1;
    nq_stop();
}

static int nq_line(int site, int slots, int changes) {
    if (!nq_on)
        return 1;
    nq_settle(slots);
    nq_frames[nq_depth].changes = changes;
    nq_record('l', site, 0);
    if (--nq_lines_left == 0 || nq_written > 200000000)
        nq_reach_limit();
    return 1;
}

static int nq_watch(int site, int slot, int mode, const void* at, nq_type type) {
    nq_frame* frame = &nq_frames[nq_depth];
    const int place = mode == NQ_GLOBAL ? nq_global_count : frame->first + slot;
    if (mode == NQ_GLOBAL ? place == nq_most_globals : !nq_on || place >= nq_most_variables)
        return 1;
    nq_variable* variable = &nq_variables[place];
    // A loop's condition announces its counter each time.
    if (mode != NQ_GLOBAL && place < frame->end && variable->site == site && variable->at == at)
        return 1;
    nq_global_count += mode == NQ_GLOBAL;
    while (mode != NQ_GLOBAL && frame->end <= place)
        nq_variables[frame->end++].at = 0;
    const nq_variable watched = {at, site, mode, type, 0};
    *variable = watched;
    if (nq_on && mode != NQ_UNSET)
        nq_report_variable(variable);
    else if (mode == NQ_UNSET)
        variable->bytes = nq_bytes_of(variable);
    return 1;
}

/// The value that it gets may be the one that happened to be there.
static void nq_assigned(int site) {
    for (int i = nq_frames[nq_depth].first; nq_on && i < nq_frames[nq_depth].end; i++) {
        if (nq_variables[i].site == site && nq_variables[i].mode == NQ_UNSET)
            nq_variables[i].bytes = ~0ull - 1;
    }
}

/// Returns whether the call is recorded.
static int nq_enter(int site, int outer) {
    if (!nq_on)
        return 0;
    if (nq_frames[nq_depth].changes)
        nq_settle(nq_most_variables);
    const nq_frame frame = {site, outer, nq_frames[nq_depth].end, nq_frames[nq_depth].end, 0};
    nq_frames[++nq_depth] = frame;
    nq_record('c', site, 0);
    if (nq_depth > nq_most_depth)
        nq_reach_limit();
    // No handler can run once the stack is full.
    if (nq_depth > nq_deepest) {
        nq_deepest = nq_depth;
        nq_flush();
    }
    return 1;
}

static void nq_leave(const int* isRecorded) {
    nq_depth -= *isRecorded;
    if (*isRecorded && nq_on)
        nq_record('r', -1, 0);
}

static void nq_result(const void* at, nq_type type) {
    if (!nq_on)
        return;
    nq_settle(nq_most_variables);
    nq_read_level(at, &type, 0);
    nq_record('a', -1, 0);
}

static int nq_outcome(int site, int holds) {
    if (nq_on)
        nq_record(holds ? 't' : 'f', site, 0);
    return holds;
}

static nq_size nq_factor(nq_size factor) {
    return nq_factors[nq_factor_count++ % 16] = factor;
}

static void nq_note_block(const volatile void* at, nq_size bytes, int factors) {
    while (factors-- > 0)
        bytes *= nq_factors[--nq_factor_count % 16];
    nq_entry* block = at && !nq_ended ? nq_find((const void*)at, 0, bytes > 0) : 0;
    if (block)
        block->content = bytes;
}

static void* nq_allocated(void* at, int factors) {
    nq_note_block(at, 1, factors);
    return at;
}

static void nq_on_signal(int number) {
    nq_flush();
    nq_signal(number, 0);
    nq_raise(number);
}

__attribute__((constructor(101))) static void nq_set_up(void) {
    // SIGILL, SIGABRT, SIGFPE and SIGSEGV, which a sanitizer handles itself.
    const int fatal[] = {4, 6, 8, 11};
    for (int i = 0; i < 4; i++) {
#ifdef NQ_SANITIZED
        if (fatal[i] >= 8)
            break;
#endif
        nq_signal(fatal[i], nq_on_signal);
    }
    nq_n = nq_getenv("NQ_SIZE") ? nq_atoi(nq_getenv("NQ_SIZE")) : 8;
    nq_lines_left = nq_getenv("NQ_LINES") ? nq_atoi(nq_getenv("NQ_LINES")) : 1;
    nq_stream = nq_getenv("NQ_RECORDING") ? nq_fopen(nq_getenv("NQ_RECORDING"), "ab") : 0;
    if (!nq_getenv("NQ_PAUSED"))
        nq_start();
}

__attribute__((destructor)) static void nq_end(void) {
    nq_stop();
}

#define nq_test(site, clause) (nq_outcome(site, (clause) ? 1 : 0) != 0)

#ifndef __cplusplus
static long long nq_index(int site, long long index) {
    if (nq_on) {
        nq_push(0, index, 0);
        nq_record('i', site, 0);
    }
    return index;
}

static void* nq_freed(const void* at) {
    nq_note_block(at, 0, 0);
    return (void*)at;
}

#define NQ_ENTER(site, outer)                                                                      \
    __attribute__((cleanup(nq_leave))) nq_int nq_call = nq_enter(site, outer)
#define NQ_AT_START(name, probes)                                                                  \
    __attribute__((constructor)) static void name(void) {                                          \
        probes;                                                                                    \
    }
#endif

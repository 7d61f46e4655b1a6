// Linked into a recorded C or C++ program. At each probe it packs the variables in scope, and
// appends those that changed to a mapped file, which outlives a crash or a kill. The file starts
// with a plan that says where the variables are: cprobe/plan.go writes it, and decode.go reads on.
//
// It calls no function such as open or read, since learners give those names to their globals.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>
#endif

#define FILE_NAME "sangeo_recording"
enum { FILE_SIZE = 16 << 20, MOST_SITES = 65536, MARGIN = 65536, LARGEST_VALUE = 128 << 10 };

// The parts of the plan. They refer to each other by their distance from its start.
struct header { int used, cut, visits, length, following, variables, globals, unwanted, locals[]; };
struct places { int count; struct { int variable, shape, offset; } at[]; };
struct shape { int kind, size, longest, count; struct { int shape, offset; } parts[]; };
enum { UNKNOWN, NUMBER, STRUCT, ARRAY, VECTOR, GNU_BITS, LLVM_BITS, GNU_DEQUE, LLVM_DEQUE };

struct variable {
    const char *address; // null while out of scope
    const char *frame;   // of a local's function
    int shape, length;
    int last_shape, last_length, last_size;
    char *last;
};

extern char sangeo_anchor;

// The margins take the writes of a program that runs off the end of an array.
struct {
    char margin_before[MARGIN];
    char passed_over[MOST_SITES]; // probe.h looks here
    int visits[MOST_SITES];
    struct header *plan;
    struct variable *variables;
    char packed[LARGEST_VALUE];
    int size, effort;
    volatile enum { IDLE, READING, TOO_LARGE, CORRUPT } status;
#ifndef _WIN32
    sigjmp_buf on_fault;
#endif
    char margin_after[MARGIN];
} sangeo_state;
#define state sangeo_state

static void *planned(int distance) { return (char *)state.plan + distance; }

#include "pack.h"

static void stop(void) { memset(state.passed_over, 1, MOST_SITES); }

static void *map_file(void) {
#ifdef _WIN32
    HANDLE file = CreateFileA(FILE_NAME, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, 0, OPEN_EXISTING, 0, 0);
    if (file == INVALID_HANDLE_VALUE) return 0;
    return MapViewOfFile(CreateFileMappingA(file, 0, PAGE_READWRITE, 0, 0, 0), FILE_MAP_WRITE, 0, 0, 0);
#else
    FILE *file = fopen(FILE_NAME, "r+");
    if (!file) return 0;
    void *view = mmap(0, FILE_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
    fclose(file);
    return view == MAP_FAILED ? 0 : view;
#endif
}

static int start(void) {
    if (!(state.plan = map_file())) return 0;
    // One block, large enough to lie apart from the program's own heap. Little of it is ever touched.
    int count = state.plan->variables;
    if (!(state.variables = calloc(count + 2, sizeof(struct variable) + LARGEST_VALUE))) return 0;
    for (int i = 0; i < count; i++) {
        state.variables[i].length = state.plan->length;
        state.variables[i].last = (char *)(state.variables + count) + (size_t)i * LARGEST_VALUE;
    }
    const struct places *globals = planned(state.plan->globals);
    for (int i = 0; i < globals->count; i++) {
        struct variable *v = &state.variables[globals->at[i].variable];
        v->address = (const char *)((size_t)&sangeo_anchor + globals->at[i].offset);
        v->shape = globals->at[i].shape;
    }
    const int *unwanted = planned(state.plan->unwanted); // a count, and that many sites
    for (int i = 1; i <= unwanted[0]; i++) state.visits[unwanted[i]] = state.plan->visits;
    catch_faults();
    return 1;
}

// A followed local stays in view during a call, which may write to it through a reference.
static void update_scope(int site, const char *frame, va_list addresses) {
    for (int i = 0; i < state.plan->variables; i++) {
        struct variable *v = &state.variables[i];
        if (v->frame && (!state.plan->following || v->frame <= frame)) v->address = v->frame = 0;
    }
    const struct places *locals = planned(state.plan->locals[site]);
    for (int i = 0; i < locals->count; i++) {
        const char *address = va_arg(addresses, const char *);
        if (locals->at[i].variable < 0) continue;
        struct variable *v = &state.variables[locals->at[i].variable];
        v->address = address;
        v->frame = frame;
        v->shape = locals->at[i].shape;
    }
}

// Writes how a variable differs from its last record, if it does, and returns the end of that.
static char *write_change(char *out, int index) {
    struct variable *v = &state.variables[index];
    int shape = pack_variable(v) ? v->shape : -1, size = shape < 0 ? 0 : state.size;
    if (shape == v->last_shape && v->length == v->last_length && size == v->last_size && !memcmp(v->last, state.packed, size))
        return out;
    enum { STRIDE = 64 };
    int shorter = size < v->last_size ? size : v->last_size, head = 0, tail = 0;
    while (head + STRIDE <= shorter && !memcmp(v->last + head, state.packed + head, STRIDE)) head += STRIDE;
    while (head + tail + STRIDE <= shorter &&
           !memcmp(v->last + v->last_size - tail - STRIDE, state.packed + size - tail - STRIDE, STRIDE))
        tail += STRIDE;
    int middle = size - head - tail, change[] = {index, shape, v->length, head, tail, middle};
    memcpy(out, change, sizeof change);
    memcpy(out + sizeof change, state.packed + head, middle);
    memcpy(v->last, state.packed, size);
    v->last_shape = shape;
    v->last_length = v->length;
    v->last_size = size;
    return out + sizeof change + middle;
}

static void write_snapshot(int site) {
    int head[] = {site, state.visits[site], 0};
    char *begin = planned(state.plan->used), *changes = begin + sizeof head, *end = changes;
    for (int i = 0; i < state.plan->variables; i++) {
        if ((char *)planned(FILE_SIZE) - end < 2 * LARGEST_VALUE) {
            state.plan->cut = 1;
            stop();
            return;
        }
        if (state.variables[i].address) end = write_change(end, i);
    }
    head[2] = end - changes;
    if (state.visits[site] > state.plan->visits && end == changes) return;
    memcpy(begin, head, sizeof head);
    __sync_fetch_and_add(&state.plan->used, end - begin); // last of all, so that a kill leaves no half
}

int sangeo_visit(int site, void *frame, ...) {
    if ((!state.plan && !start()) || !state.plan->variables) {
        stop();
        return 0;
    }
    if (++state.visits[site] >= state.plan->visits && !state.plan->following) {
        state.passed_over[site] = 1;
        if (state.visits[site] > state.plan->visits) return 0;
    }
    va_list addresses;
    va_start(addresses, frame);
    update_scope(site, frame, addresses);
    va_end(addresses);
    write_snapshot(site);
    return 0;
}

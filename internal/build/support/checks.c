/* Reports what -fsanitize finds, for a compiler that has no sanitizer library. It uses that
   library's words, so that one reader serves both. It is compiled as C or as C++. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unwind.h>

#ifdef __cplusplus
extern "C" {
#endif

struct place {
    const char *file;
    uint32_t line, column;
};

struct type {
    uint16_t kind, traits; /* the lowest bit of traits is the sign, the others log2 of the width */
    char name[1];
};

struct bounds {
    struct place place;
    struct type *array, *index;
};

/* Each place is reported once. */
static void report(void *where, const char *words) {
    struct place *place = (struct place *)where;
    if (place->column != UINT32_MAX) {
        fprintf(stderr, "\n%s:%u:%u: runtime error: %s\n", place->file, place->line, place->column, words);
        fflush(stderr);
        place->column = UINT32_MAX;
    }
}

static long value_of(struct type *type, void *value) {
    unsigned width = 1u << (type->traits >> 1);
    if (width > 8 * sizeof value) return (long)*(int64_t *)value;
    if (width == 32 && (type->traits & 1)) return (int32_t)(intptr_t)value;
    return (long)(intptr_t)value;
}

void __ubsan_handle_out_of_bounds(void *data, void *index) {
    struct bounds *bounds = (struct bounds *)data;
    char words[300];
    sprintf(words, "index %ld out of bounds for type %.200s", value_of(bounds->index, index), bounds->array->name);
    report(data, words);
}

void __ubsan_handle_add_overflow(void *data, void *a, void *b) { report(data, "signed integer overflow"); }
void __ubsan_handle_sub_overflow(void *data, void *a, void *b) { report(data, "signed integer overflow"); }
void __ubsan_handle_mul_overflow(void *data, void *a, void *b) { report(data, "signed integer overflow"); }
void __ubsan_handle_negate_overflow(void *data, void *a) { report(data, "signed integer overflow"); }

void __ubsan_handle_divrem_overflow(void *data, void *a, void *divisor) {
    report(data, divisor ? "signed integer overflow" : "division by zero");
}

void __ubsan_handle_shift_out_of_bounds(void *data, void *shifted, void *by) {
    struct bounds *types = (struct bounds *)data; /* laid out alike: a place, then two types */
    long exponent = value_of(types->index, by);
    if (exponent < 0 || exponent >= 1 << (types->array->traits >> 1)) report(data, "shift exponent");
}

void __ubsan_handle_type_mismatch(void *data, void *pointer) { report(data, "null pointer"); }
void __ubsan_handle_type_mismatch_v1(void *data, void *pointer) { report(data, "null pointer"); }

void __ubsan_handle_missing_return(void *data) {
    report(data, "execution reached the end of a value-returning function");
    _Exit(1);
}

/* Windows loads a program anywhere, so addresses there count from its start. */
#ifdef _WIN32
extern char __ImageBase;
#define START ((uintptr_t)&__ImageBase)
#else
#define START 0
#endif

static _Unwind_Reason_Code print_frame(struct _Unwind_Context *frame, void *count) {
    int interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &interrupted) - START;
    fprintf(stderr, "sangeo frame %lu\n", (unsigned long)(interrupted ? address : address - 1));
    return ++*(int *)count < 64 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void crashed(int number) {
    int count = 0;
    fprintf(stderr, "\nERROR: AddressSanitizer: %s\n", number == SIGABRT ? "ABRT" : "SEGV");
    _Unwind_Backtrace(print_frame, &count);
    fflush(stderr);
    _Exit(1);
}

__attribute__((constructor)) static void watch_for_crashes(void) {
    signal(SIGSEGV, crashed);
    signal(SIGABRT, crashed);
}

#ifdef __cplusplus
}
#endif

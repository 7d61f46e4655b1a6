// The part of recorder.c that packs a value: its numbers one after another, and before a
// container's items their count. Containers are read as libstdc++ and libc++ lay them out.

// Effort bounds both the time that a value takes and its size. A step to an item or a field counts
// for as much as the largest number.
enum { STEP_EFFORT = 8 };

// A corrupt container must not crash us. Windows can be asked about an address; elsewhere the fault is caught.
static int readable(const void *from, size_t size) {
#ifdef _WIN32
    if (state.status == READING && IsBadReadPtr(from, size)) state.status = CORRUPT;
#endif
    return state.status == READING;
}

#ifdef _WIN32
static void catch_faults(void) {}
#else
static void on_fault(int number) {
    if (state.status == READING) siglongjmp(state.on_fault, 1);
    raise(number); // the program's own
}

static void catch_faults(void) {
    struct sigaction action = {.sa_handler = on_fault, .sa_flags = SA_NODEFER | SA_RESETHAND};
    sigaction(SIGSEGV, &action, 0);
    sigaction(SIGBUS, &action, 0);
}
#endif

static int afford(size_t effort) {
    if (state.status == READING && effort > (size_t)(LARGEST_VALUE - state.effort)) state.status = TOO_LARGE;
    if (state.status == READING) state.effort += effort;
    return state.status == READING;
}

static inline void put(const void *from, size_t size) {
    if (!afford(size)) return;
    memcpy(state.packed + state.size, from, size);
    state.size += size;
}

// Packs a container's count, and returns how many of its items are to follow.
static size_t put_count(size_t count, int length) {
    int stated = count;
    if (count > 1 << 30 && state.status == READING) state.status = CORRUPT;
    put(&stated, sizeof stated);
    return state.status != READING ? 0 : stated < length ? stated : length;
}

static void pack(const char *from, const struct shape *shape, int length);

// Most cells of a board of vectors are empty, so runs of those are packed at once.
static size_t count_empty(const char *from, size_t count, size_t size) {
    size_t empty = 0;
    for (; empty < count && ((size_t *)from)[0] == ((size_t *)from)[1]; from += size) empty++;
    return empty;
}

static void pack_items(const char *from, size_t count, const struct shape *item, int length) {
    if (item->longest <= length) {
        put(from, count * item->size);
        return;
    }
    for (size_t i = 0; i < count && state.status == READING; i++) {
        size_t empty = item->kind == VECTOR ? count_empty(from + i * item->size, count - i, item->size) : 0;
        if (!afford(empty * sizeof(int) + STEP_EFFORT)) return;
        memset(state.packed + state.size, 0, empty * sizeof(int));
        state.size += empty * sizeof(int);
        if ((i += empty) < count) pack(from + i * item->size, item, length);
    }
}

static void pack_fields(const char *from, const struct shape *shape, int length) {
    if (!afford(shape->count * STEP_EFFORT)) return;
    for (int i = 0; i < shape->count; i++) {
        const struct shape *field = planned(shape->parts[i].shape);
        const char *at = from + shape->parts[i].offset;
        if (field->kind != NUMBER) {
            pack(at, field, length);
            continue;
        }
        // The effort has paid for the room. A copy of a constant size needs no call.
        char *to = state.packed + state.size;
        if (field->size == 4) memcpy(to, at, 4);
        else if (field->size == 1) *to = *at;
        else memcpy(to, at, field->size);
        state.size += field->size;
    }
}

static void pack_vector(const size_t *words, const struct shape *item, int length) {
    size_t begin = words[0], end = words[1], capacity = words[2];
    if (begin > end || end > capacity || (end > begin && (end - begin) % item->size)) state.status = CORRUPT;
    size_t kept = put_count(end > begin ? (end - begin) / item->size : 0, length);
    if (kept && readable((char *)begin, kept * item->size)) pack_items((char *)begin, kept, item, length);
}

static void pack_bits(const char *bits, size_t count, int length) {
    size_t kept = put_count(count, length);
    if (!kept || !readable(bits, (kept + 7) / 8)) return;
    for (size_t i = 0; i < kept; i++) {
        char bit = bits[i / 8] >> i % 8 & 1;
        put(&bit, 1);
    }
}

static void pack_deque(const size_t *words, int kind, const struct shape *item, int length) {
    size_t size = item->size, per_block, first, count;
    char **blocks;
    if (kind == GNU_DEQUE) { // words 2 to 5 are its begin(), and 6 to 9 its end()
        per_block = size < 512 ? 512 / size : 1;
        blocks = (char **)words[5];
        first = (words[2] - words[3]) / size;
        count = (words[9] - words[5]) / sizeof *blocks * per_block + (words[6] - words[7]) / size - first;
    } else {
        per_block = size < 256 ? 4096 / size : 16;
        blocks = (char **)words[1];
        first = words[4];
        count = words[5];
    }
    for (size_t i = first, end = first + put_count(count, length); i < end; i++) {
        if (!readable(blocks + i / per_block, sizeof *blocks)) return;
        const char *from = blocks[i / per_block] + i % per_block * size;
        if (readable(from, size)) pack_items(from, 1, item, length);
    }
}

static void pack(const char *from, const struct shape *shape, int length) {
    const size_t *words = (const size_t *)from;
    switch (shape->kind) {
    case NUMBER:
        put(from, shape->size);
        break;
    case STRUCT:
        pack_fields(from, shape, length);
        break;
    case ARRAY:
        pack_items(from, shape->count < length ? shape->count : length, planned(shape->parts[0].shape), length);
        break;
    case VECTOR:
        pack_vector(words, planned(shape->parts[0].shape), length);
        break;
    case GNU_BITS:
        pack_bits((char *)words[0], (words[2] - words[0]) * 8 + (unsigned)words[3], length);
        break;
    case LLVM_BITS:
        pack_bits((char *)words[0], words[1], length);
        break;
    case GNU_DEQUE:
    case LLVM_DEQUE:
        pack_deque(words, shape->kind, planned(shape->parts[0].shape), length);
        break;
    }
}

// Packs a variable into state.packed, and reports whether it could be read. One that is too large
// keeps fewer items of each list from then on.
static int pack_variable(struct variable *v) {
#ifndef _WIN32
    if (sigsetjmp(state.on_fault, 0)) {
        state.status = IDLE;
        catch_faults();
        return 0;
    }
#endif
    const struct shape *shape = planned(v->shape);
    for (;; v->length = v->length * 7LL / 8) {
        state.size = state.effort = 0;
        state.status = READING;
        if (readable(v->address, 1)) pack(v->address, shape, v->length); // a reference may dangle
        if (state.status != TOO_LARGE || !v->length) break;
    }
    int whole = state.status == READING;
    state.status = IDLE;
    return whole;
}

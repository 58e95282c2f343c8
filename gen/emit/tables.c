/* A step that is linear over xor, written with tables.
 *
 * One table gives what the byte adds. Some bits of the hash may act just as the byte's do, as in a
 * CRC, and these join its index. What else the hash does is written as shifts if it is simple, and
 * otherwise as a table for each of its bytes.
 *
 * A 16-bit target has no room for tables. There each entry is computed, by one conditional xor for
 * each bit of its index. That pays only where registers are narrow. */
#include <inttypes.h>

#include "gen/emit/code.h"

enum { LOOK_UP_COST = 4 }; /* in operations */

typedef struct {
    int32_t shift; /* to the left; negative to the right */
    uint32_t mask; /* after it */
} Moved;

typedef struct {
    Moved index; /* the bits of the hash that join the byte */
    Matrix rest; /* the step without what these do */
    bool has_shifts;
    uint32_t cost;
} Layout;

static uint32_t count_ones(uint32_t bits)
{
    uint32_t count = 0;
    for (; bits != 0; bits &= bits - 1)
        count++;
    return count;
}

static uint32_t shifted(uint32_t bits, int32_t shift)
{
    return shift < 0 ? bits >> -shift : bits << shift;
}

static bool needs_mask(Moved moved)
{
    return moved.mask != shifted(UINT32_MAX, moved.shift);
}

/* With the xor that adds it. */
static uint32_t cost_of_moving(Moved moved)
{
    return moved.mask != 0 ? 1u + (moved.shift != 0) + needs_mask(moved) : 0;
}

/* The bits of the hash that the step moves by this much. */
static Moved diagonal(const Matrix *step, int32_t shift)
{
    Moved moved = {shift, 0};
    for (uint32_t bit = 0; bit < 32; bit++)
        moved.mask |= step->columns[bit] & shifted(1u << bit, shift);
    return moved;
}

/* The index of the table for that byte of the hash. Its mask is 0 if the step ignores the byte. */
static Moved byte_of_hash(const Matrix *step, uint32_t byte)
{
    Moved moved = {-8 * (int32_t)byte, 0};
    for (uint32_t bit = 8 * byte; bit < 8 * byte + 8; bit++)
        moved.mask |= step->columns[bit] != 0 ? 0xFF : 0;
    return moved;
}

/* A bit of the hash joins the index if that leaves less for it to do. */
static Layout layout_at(const Matrix *step, int32_t shift)
{
    Layout layout = {{shift, 0}, *step, false, 0};
    for (int32_t bit = 0; bit < 8; bit++) {
        if (bit - shift < 0 || bit - shift >= 32)
            continue;
        uint32_t *column = &layout.rest.columns[bit - shift];
        const uint32_t left = *column ^ step->columns[COLUMN_BYTE + bit];
        if (count_ones(left) < count_ones(*column)) {
            *column = left;
            layout.index.mask |= 1u << bit;
        }
    }
    uint32_t by_shifts = 0, by_tables = 0;
    for (int32_t by = -31; by < 32; by++)
        by_shifts += cost_of_moving(diagonal(&layout.rest, by));
    for (uint32_t byte = 0; byte < 4; byte++) {
        const Moved index = byte_of_hash(&layout.rest, byte);
        by_tables += index.mask != 0 ? cost_of_moving(index) + LOOK_UP_COST : 0;
    }
    layout.has_shifts = by_shifts <= by_tables;
    layout.cost =
        cost_of_moving(layout.index) + LOOK_UP_COST + (layout.has_shifts ? by_shifts : by_tables);
    return layout;
}

static Layout cheapest_layout(const Matrix *step)
{
    Layout best = layout_at(step, 8); /* with the byte alone in the index */
    for (int32_t shift = -31; shift < 8; shift++) {
        const Layout other = layout_at(step, shift);
        best = other.cost < best.cost ? other : best;
    }
    return best;
}

uint32_t tables_cost(const Matrix *step)
{
    return cheapest_layout(step).cost;
}

static void write_table(Text *out, const char *name, const uint32_t *columns, uint32_t constant)
{
    enum { ROW = 6 };
    text_print(out, "    static const uint32_t %s[256] = {", name);
    for (uint32_t i = 0; i < 256; i++)
        text_print(out, "%s0x%08" PRIx32 "u,", i % ROW == 0 ? "\n        " : " ",
                   matrix_pick(columns, i) ^ constant);
    text_print(out, "\n    };\n");
}

static void write_shifted(Text *out, int32_t shift)
{
    if (shift == 0)
        text_print(out, "hash");
    else
        text_print(out, "(hash %s %" PRId32 ")", shift < 0 ? ">>" : "<<",
                   shift < 0 ? -shift : shift);
}

static void write_moved(Text *out, Moved moved)
{
    text_print(out, "%s", needs_mask(moved) ? "(" : "");
    write_shifted(out, moved.shift);
    if (needs_mask(moved))
        text_print(out, " & 0x%" PRIx32 "u)", moved.mask);
}

static void write_index(Text *out, Moved index)
{
    const bool masks_last = index.mask == 0xFF && needs_mask(index);
    if (masks_last) {
        text_print(out, "(");
        write_shifted(out, index.shift);
    } else if (index.mask != 0) {
        write_moved(out, index);
    }
    text_print(out, "%sbyte%s", index.mask != 0 ? " ^ " : "", masks_last ? ") & 0xffu" : "");
}

/* Each term is followed by an xor. */
static void write_shifts(Text *out, const Matrix *rest)
{
    for (int32_t shift = -31; shift < 32; shift++) {
        if (diagonal(rest, shift).mask != 0) {
            write_moved(out, diagonal(rest, shift));
            text_print(out, " ^ ");
        }
    }
}

static void open_step(Text *out, const char *prefix)
{
    text_print(out, "static inline uint32_t %s_step(uint32_t hash, uint32_t byte)\n{\n", prefix);
}

static uint32_t count_nonzero(const uint32_t *columns, uint32_t count)
{
    uint32_t nonzero = 0;
    for (uint32_t i = 0; i < count; i++)
        if (columns[i] != 0)
            nonzero++;
    return nonzero;
}

/* So that the compiler does not warn of it. */
static void mark_unused_hash(Text *out, const Matrix *step)
{
    if (count_nonzero(step->columns, 32) == 0)
        text_print(out, "    (void)hash;\n");
}

Text tables_function(const char *prefix, const Matrix *step)
{
    const Layout layout = cheapest_layout(step);
    Text text = {0}, terms = {0};
    open_step(&text, prefix);
    write_table(&text, "table", step->columns + COLUMN_BYTE, step->columns[COLUMN_CONSTANT]);
    if (layout.has_shifts)
        write_shifts(&terms, &layout.rest);
    for (uint32_t byte = 0; byte < 4 && !layout.has_shifts; byte++) {
        const char name[] = {'p', 'a', 'r', 't', (char)('0' + byte), '\0'};
        if (byte_of_hash(&layout.rest, byte).mask != 0) {
            write_table(&text, name, layout.rest.columns + (size_t)8 * byte, 0);
            text_print(&terms, "%s[", name);
            write_moved(&terms, byte_of_hash(&layout.rest, byte));
            text_print(&terms, "] ^\n           ");
        }
    }
    mark_unused_hash(&text, step);
    text_print(&terms, "table[");
    write_index(&terms, layout.index);
    text_print(&text, "    return %s];\n}\n", terms.bytes);
    text_free(&terms);
    return text;
}

/* On an AVR, a conditional xor takes about as much flash as one operation of 32 bits. */
bool tables_are_worth_computing(const Matrix *step, uint32_t arithmetic_cost)
{
    const Layout layout = cheapest_layout(step);
    return layout.has_shifts ||
           count_nonzero(layout.rest.columns, COLUMN_CONSTANT) < arithmetic_cost;
}

static void write_conditional_xors(Text *out, const char *value, const uint32_t *columns,
                                   uint32_t bits)
{
    for (uint32_t bit = 0; bit < bits; bit++)
        if (columns[bit] != 0)
            text_print(out, "    if (%s & 0x%02" PRIx32 "u)\n        next ^= 0x%08" PRIx32 "u;\n",
                       value, 1u << bit, columns[bit]);
}

/* The xors go straight into the result. With a separate entry, a CRC-16 is larger on an AVR. */
Text tables_computed_function(const char *prefix, const Matrix *step)
{
    const Layout layout = cheapest_layout(step);
    Text text = {0};
    open_step(&text, prefix);
    mark_unused_hash(&text, step);
    text_print(&text, "    const uint8_t index = (uint8_t)(");
    write_index(&text, layout.index);
    text_print(&text, ");\n    uint32_t next = ");
    if (layout.has_shifts)
        write_shifts(&text, &layout.rest);
    text_print(&text, "0x%08" PRIx32 "u;\n", step->columns[COLUMN_CONSTANT]);
    if (count_nonzero(step->columns + COLUMN_BYTE, 8) == 0)
        text_print(&text, "    (void)index;\n");
    write_conditional_xors(&text, "index", step->columns + COLUMN_BYTE, 8);
    if (!layout.has_shifts)
        write_conditional_xors(&text, "hash", layout.rest.columns, 32);
    text_print(&text, "    return next;\n}\n");
    return text;
}

/* Literal code: a line for each word, on arrays whose indices are the positions on the stacks. */
#include <inttypes.h>
#include <stdlib.h>

#include "gen/emit/code.h"

typedef struct {
    Code *code;
    const Program *program;
    bool interference; /* positions are then found at run time, in a ring */
    bool trace;
    uint32_t *depths; /* of each lane, before the next word */
} Writer;

typedef struct {
    char text[40];
} Slot;

/* Where a word's value number `index` lies. Under interference, the word's function says that. */
static Slot slot(const Writer *writer, uint32_t lane, uint32_t first, uint32_t index)
{
    Slot name;
    if (writer->interference)
        snprintf(name.text, sizeof name.text,
                 index > 0 ? "*st2c_at(ring, first + %" PRIu32 ")" : "*st2c_at(ring, first)",
                 index);
    else
        snprintf(name.text, sizeof name.text, "lane%" PRIu32 "[%" PRIu32 "]", lane, first + index);
    return name;
}

static bool can_fault(const Writer *writer, const Op *op)
{
    return writer->code->can_fault &&
           writer->code->plan->analysis->faulting[op - writer->program->ops];
}

static bool changes_no_value(const Op *op)
{
    return op->kind == OP_POP || (op->kind == OP_ROL && op->value < 2);
}

static void write_arithmetic(const Writer *writer, const Op *op, uint32_t first)
{
    Code *code = writer->code;
    const OpInfo *info = &op_table[op->kind];
    const Slot a = slot(writer, op->lane, first, 0), b = slot(writer, op->lane, first, 1);
    const bool is_binary = info->shape == SHAPE_BINARY;
    const char *helper = code_helper(code, op->kind, can_fault(writer, op), NULL);
    if (info->with_one != OP_NONE) {
        code_print(code, "%s %s= 1u", a.text, op_table[info->with_one].symbol);
    } else if (helper) {
        code_print(code, "%s = %s(%s%s%s", a.text, helper, a.text, is_binary ? ", " : "",
                   is_binary ? b.text : "");
        code_end_call(code, can_fault(writer, op), op);
    } else if (is_binary) {
        code_print(code, "%s %s= %s", a.text, info->symbol, b.text);
    } else {
        code_print(code, "%s = %s%s", a.text, info->symbol, a.text);
    }
    code_print(code, ";");
}

static void write_copies(const Writer *writer, const Op *op, uint32_t first, const char *between)
{
    for (uint32_t i = 0; i < op_needs(op); i++)
        code_print(writer->code, "%s%s = %s;", i > 0 ? between : "",
                   slot(writer, op->lane, first, op_needs(op) + i).text,
                   slot(writer, op->lane, first, i).text);
}

/* The word's values start at position `first`. */
static void write_statements(const Writer *writer, const Op *op, uint32_t first)
{
    Code *code = writer->code;
    const Slot a = slot(writer, op->lane, first, 0);
    switch (op_table[op->kind].shape) {
    case SHAPE_PUSH:
        code_print(code, "%s = ", a.text);
        code_number(code, op->value, op->is_hex);
        code_print(code, ";");
        break;
    case SHAPE_MOVE:
        code_print(code, "%s = %s;",
                   slot(writer, op_target(op), writer->depths[op_target(op)], 0).text, a.text);
        break;
    case SHAPE_COPY: write_copies(writer, op, first, " "); break;
    case SHAPE_ROLL: code_print(code, "st2c_rol(&%s, %" PRIu32 ");", a.text, op_needs(op)); break;
    case SHAPE_UNARY:
    case SHAPE_BINARY: write_arithmetic(writer, op, first); break;
    case SHAPE_DROP: break;
    }
}

/* Under interference each word is a call of a function for its kind. */
static void write_ring_function(const Writer *writer, const Op *op)
{
    Code *code = writer->code;
    const Shape shape = op_table[op->kind].shape;
    code_print(code, "static ST2C_NOINLINE void log_%s(st2c_ring *ring, uint32_t first%s)\n{\n",
               op_table[op->kind].spelling[DIALECT_LOG],
               op_takes_number(op->kind) ? ", uint32_t number" : "");
    code_print(code, "%s    ", shape == SHAPE_BINARY ? "    st2c_order(ring, first);\n" : "");
    if (shape == SHAPE_PUSH)
        code_print(code, "*st2c_at(ring, first) = number;");
    else if (shape == SHAPE_ROLL)
        code_print(code, "st2c_ring_rol(ring, first, number);");
    else if (shape == SHAPE_COPY)
        write_copies(writer, op, 0, "\n    ");
    else
        write_arithmetic(writer, op, 0);
    code_print(code, "%s\n}\n\n",
               shape == SHAPE_BINARY ? "\n    st2c_interfere(ring, first);" : "");
}

static void write_ring_functions(const Writer *writer)
{
    const Program *log = writer->program;
    bool is_written[OP_COUNT] = {false};
    code_print(writer->code, "/* A function for each instruction. `first` is the position on the "
                             "stack of the deepest value\n"
                             " * that it takes or, for a push, of the new one. */\n\n");
    for (const Op *op = log->ops; op < log->ops + log->count; op++) {
        if (!changes_no_value(op) && !is_written[op->kind]) {
            write_ring_function(writer, op);
            is_written[op->kind] = true;
        }
    }
}

static void write_ring_call(const Writer *writer, const Op *op, uint32_t first)
{
    code_print(writer->code, "log_%s(ring, %" PRIu32, op_table[op->kind].spelling[DIALECT_LOG],
               first);
    if (op_takes_number(op->kind)) {
        code_print(writer->code, ", ");
        code_number(writer->code, op->value, op->is_hex);
    }
    code_print(writer->code, ");");
}

static void write_snapshot(const Writer *writer, uint32_t lane)
{
    if (writer->interference)
        code_print(writer->code, " trace_ring(ring, %" PRIu32 ");", writer->depths[lane]);
    else
        code_print(writer->code, " trace_lane(%" PRIu32 ", lane%" PRIu32 ", %" PRIu32 ");", lane,
                   lane, writer->depths[lane]);
}

static void write_trace(const Writer *writer, const Op *op, const char *word)
{
    const Place place = plan_place(writer->code->plan, op);
    if (can_fault(writer, op))
        code_print(writer->code, "\n    trace_fault(fault);");
    if (op_is_move(op))
        write_snapshot(writer, op_target(op));
    write_snapshot(writer, op->lane);
    code_print(writer->code, " trace(\"%" PRIu32 ":%" PRIu32 "\", \"%s\");", place.line,
               place.column, word);
}

static void write_words(const Writer *writer, const Op *from, const Op *to)
{
    const Dialect dialect = writer->program->dialect;
    for (const Op *op = from; op < to; op++) {
        const Spelling word = op_spell(dialect, op);
        code_print(writer->code, changes_no_value(op) ? "   " : "    ");
        if (!changes_no_value(op))
            (writer->interference ? write_ring_call : write_statements)(
                writer, op, writer->depths[op->lane] - op_needs(op));
        writer->depths[op->lane] = op_depth_after(op, writer->depths[op->lane]);
        if (op_is_move(op))
            writer->depths[op_target(op)]++;
        if (writer->trace)
            write_trace(writer, op, word.text);
        code_end_line(writer->code, dialect == DIALECT_LANES ? 30 : 46, writer->trace ? NULL : op,
                      word.text);
    }
}

static void hand_lane(Part *part, uint32_t lane)
{
    for (uint32_t i = 0; i < part->lane_count; i++)
        if (part->lanes[i] == lane)
            return;
    part->lanes[part->lane_count++] = lane;
}

/* Makes `part` the next one, which starts at `from`, and returns where it ends. */
static const Op *next_part(const Writer *writer, Part *part, const Op *from)
{
    const Program *program = writer->program;
    const Op *op = from;
    *part = (Part){.number = part->number + 1};
    for (; op < program->ops + program->count && op - from < PART_WORDS &&
           part->lane_count + 2 <= PART_LANES;
         op++) {
        if (changes_no_value(op) && !writer->trace)
            continue;
        if (writer->interference)
            part->has_ring = true;
        else
            hand_lane(part, op->lane);
        if (op_is_move(op))
            hand_lane(part, op_target(op));
        part->has_fault = part->has_fault || can_fault(writer, op);
    }
    return op;
}

static void write_arrays(const Writer *writer)
{
    Code *code = writer->code;
    const Program *program = writer->program;
    /* A ring or a trace is handed the arrays, perhaps while they are still empty. */
    const bool is_shown = writer->interference || writer->trace;
    for (uint32_t lane = 0; lane < program->lane_count; lane++) {
        const uint32_t size = program->lanes[lane].size;
        if (size == 0 && !is_shown)
            return;
        code_start_array(code, size);
        code_print(code, "lane%" PRIu32 "[%" PRIu32 "]%s;\n", lane, size > 0 ? size : 1,
                   lane == 0 && code_is_round(code) ? " = {hash, byte}"
                   : is_shown                       ? " = {0}"
                                                    : "");
    }
    if (writer->interference) {
        code_print(
            code,
            "    st2c_ring stack = {.values = lane0, .size = sizeof lane0 / sizeof *lane0};\n");
        code_print(code, "    st2c_ring *const ring = &stack;\n");
    }
    code_print(code, "\n");
    if (writer->trace)
        code_print(code, "    trace_start(%s);\n", code_is_round(code) ? "lane0" : "");
}

static void write_return(const Writer *writer)
{
    Code *code = writer->code;
    const Program *program = writer->program;
    const uint32_t depth = program->lanes[0].depth;
    code_print(code, "\n");
    for (uint32_t lane = 0; lane < program->lane_count && !writer->interference; lane++)
        if (lane > 0 ? program->lanes[lane].depth > 0 : depth == 0 && program->lanes[0].size > 0)
            code_print(code, "    (void)lane%" PRIu32 "; /* what it holds is dropped */\n", lane);

    if (writer->interference)
        code_print(code, "    return st2c_ring_xor_all(ring, %" PRIu32 ");\n", depth);
    else if (code_is_round(code) || depth == 1)
        code_print(code, "    return lane0[%" PRIu32 "];\n", depth - 1);
    else if (depth > 1)
        code_print(code, "    return st2c_xor_all(lane0, %" PRIu32 ");\n", depth);
    else
        code_print(code, "    return 0u;\n");
}

Text literal_function(Code code)
{
    const Program *program = code.plan->program;
    const Request *request = code.plan->request;
    const Op *end = program->ops + program->count;
    const bool in_parts = program->count > WHOLE_STATEMENTS;
    const Writer writer = {&code, program, request->interference, request->trace,
                           allocate(program->lane_count, sizeof(uint32_t))};
    writer.depths[0] = code.inputs;

    if (writer.interference)
        write_ring_functions(&writer);
    Part part = {0};
    for (const Op *from = program->ops, *to = NULL; in_parts && from < end; from = to) {
        to = next_part(&writer, &part, from);
        code_open_part(&code, &part);
        write_words(&writer, from, to);
        code_print(&code, "}\n\n");
    }

    code_open_function(&code);
    write_arrays(&writer);
    part.number = 0;
    for (const Op *from = program->ops; in_parts && from < end;) {
        from = next_part(&writer, &part, from);
        code_call_part(&code, &part);
    }
    if (!in_parts)
        write_words(&writer, program->ops, end);
    write_return(&writer);
    code_print(&code, "}\n");
    free(writer.depths);
    return code.text;
}

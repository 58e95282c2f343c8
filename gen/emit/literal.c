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
    char text[32];
} Slot;

static Slot slot(const Writer *writer, uint32_t lane, uint32_t position)
{
    Slot name;
    if (writer->interference)
        snprintf(name.text, sizeof name.text, "*st2c_at(ring, %" PRIu32 ")", position);
    else
        snprintf(name.text, sizeof name.text, "lane%" PRIu32 "[%" PRIu32 "]", lane, position);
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

static void write_roll(const Writer *writer, const Op *op, uint32_t first)
{
    Code *code = writer->code;
    if (writer->interference)
        code_print(code, " st2c_ring_rol(ring, %" PRIu32, first);
    else
        code_print(code, " st2c_rol(&%s", slot(writer, op->lane, first).text);
    code_print(code, ", %" PRIu32 ");", op->value);
}

static void write_arithmetic(const Writer *writer, const Op *op, uint32_t first)
{
    Code *code = writer->code;
    const OpInfo *info = &op_table[op->kind];
    const Slot a = slot(writer, op->lane, first), b = slot(writer, op->lane, first + 1);
    const bool is_binary = info->shape == SHAPE_BINARY;
    const char *helper = code_helper(code, op->kind, can_fault(writer, op), NULL);
    if (info->with_one != OP_NONE) {
        code_print(code, " %s %s= 1u", a.text, op_table[info->with_one].symbol);
    } else if (helper) {
        code_print(code, " %s = %s(%s%s%s", a.text, helper, a.text, is_binary ? ", " : "",
                   is_binary ? b.text : "");
        code_end_call(code, can_fault(writer, op), op);
    } else if (is_binary) {
        code_print(code, " %s %s= %s", a.text, info->symbol, b.text);
    } else {
        code_print(code, " %s = %s%s", a.text, info->symbol, a.text);
    }
    code_print(code, ";");
}

static void write_binary(const Writer *writer, const Op *op, uint32_t first)
{
    if (writer->interference)
        code_print(writer->code, " st2c_order(ring, %" PRIu32 ");", first);
    write_arithmetic(writer, op, first);
    if (writer->interference)
        code_print(writer->code, " st2c_interfere(ring, %" PRIu32 ");", first);
}

/* Each statement starts with a blank. The word's values start at position `first`. */
static void write_statements(const Writer *writer, const Op *op, uint32_t first)
{
    Code *code = writer->code;
    const Slot a = slot(writer, op->lane, first);
    switch (op_table[op->kind].shape) {
    case SHAPE_PUSH:
        code_print(code, " %s = ", a.text);
        code_number(code, op->value, op->is_hex);
        code_print(code, ";");
        break;
    case SHAPE_COPY:
        for (uint32_t i = first; i < first + op_needs(op); i++)
            code_print(code, " %s = %s;", slot(writer, op->lane, i + op_needs(op)).text,
                       slot(writer, op->lane, i).text);
        break;
    case SHAPE_MOVE:
        code_print(code, " %s = %s;",
                   slot(writer, op_target(op), writer->depths[op_target(op)]).text, a.text);
        break;
    case SHAPE_UNARY: write_arithmetic(writer, op, first); break;
    case SHAPE_ROLL: write_roll(writer, op, first); break;
    case SHAPE_BINARY: write_binary(writer, op, first); break;
    case SHAPE_DROP: break;
    }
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
        code_print(writer->code, " trace_fault(fault);");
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
        code_print(writer->code, "   ");
        if (!changes_no_value(op))
            write_statements(writer, op, writer->depths[op->lane] - op_needs(op));
        writer->depths[op->lane] = op_depth_after(op, writer->depths[op->lane]);
        if (op_is_move(op))
            writer->depths[op_target(op)]++;
        if (writer->trace)
            write_trace(writer, op, word.text);
        code_end_line(writer->code, dialect == DIALECT_LANES ? 30 : 46, op, word.text);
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
                   lane == 0 && code->inputs > 0 ? " = {hash, byte}"
                   : is_shown                    ? " = {0}"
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
        code_print(code, "    trace_start(%s);\n", code->inputs > 0 ? "lane0" : "");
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
    else if (code->inputs > 0 || depth == 1)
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

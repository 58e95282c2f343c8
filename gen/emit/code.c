/* What literal code and expressions have in common. */
#include <inttypes.h>
#include <string.h>

#include "gen/emit/code.h"

void code_print(Code *code, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    text_vprint(&code->text, pattern, arguments);
    va_end(arguments);
    if (strchr(pattern, '\n'))
        code->line_start = code->text.size;
}

void code_number(Code *code, uint32_t value, bool is_hex)
{
    code_print(code, is_hex ? "0x%" PRIx32 "u" : "%" PRIu32 "u", value);
}

const char *code_helper(const Code *code, OpKind kind, bool can_fault, const Node *b)
{
    const OpInfo *info = &op_table[kind];
    if (info->b == B_DIVISOR && code->is_vector)
        return helper_for_vector_division(kind, b);
    const char *helper = helper_for(kind, can_fault, b);
    return helper && code->in_part && info->part_helper ? info->part_helper : helper;
}

void code_end_call(Code *code, bool can_fault, const Op *origin)
{
    if (can_fault && code->can_fault) {
        const Place place = plan_place(code->plan, origin);
        code_print(code, ", fault, %" PRIu32 ", %" PRIu32, place.line, place.column);
    }
    code_print(code, ")");
}

void code_end_line(Code *code, uint32_t column, const Op *origin, const char *word)
{
    if (origin) {
        const size_t used = code->text.size - code->line_start;
        const Place place = plan_place(code->plan, origin);
        code_print(code, "%*s/* %" PRIu32 ":%" PRIu32 "%s%s */",
                   used < column ? (int)(column - used) : 1, "", place.line, place.column,
                   word ? "  " : "", word ? word : "");
    }
    code_print(code, "\n");
}

void code_open_function(Code *code)
{
    static const char *const inputs[] = {"void", "uint32_t hash", "uint32_t hash, uint32_t byte"};
    const char *inlining = code->is_vector ? "ST2C_INLINE " : code_is_round(code) ? "inline " : "";
    code->in_part = false;
    code_print(code, "static %suint32_t %s_%s(%s%s)\n{\n", inlining, code->prefix, code->suffix,
               inputs[code->inputs], code->can_fault ? ", st2c_fault *fault" : "");
}

/* The part's name and its list of parameters: with their types, or as a call's arguments. */
static void write_part(Code *code, const Part *part, bool with_types)
{
    const struct {
        bool is_handed;
        const char *type, *name;
    } others[] = {{part->has_ring, "st2c_ring *", "ring"},
                  {part->has_kept, "uint32_t *", "kept"},
                  {part->has_fault, "st2c_fault *", "fault"}};
    const char *comma = "";
    code_print(code, "%s_part%" PRIu32 "(", code->prefix, part->number);
    for (uint32_t i = 0; i < part->lane_count; i++) {
        code_print(code, "%s%slane%" PRIu32, comma, with_types ? "uint32_t *" : "", part->lanes[i]);
        comma = ", ";
    }
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (others[i].is_handed) {
            code_print(code, "%s%s%s", comma, with_types ? others[i].type : "", others[i].name);
            comma = ", ";
        }
    }
    code_print(code, "%s)", with_types && !*comma ? "void" : "");
}

void code_open_part(Code *code, const Part *part)
{
    code->in_part = true;
    code_print(code, "static ST2C_NOINLINE void ");
    write_part(code, part, true);
    code_print(code, "\n{\n");
}

void code_call_part(Code *code, const Part *part)
{
    code_print(code, "    ");
    write_part(code, part, false);
    code_print(code, ";\n");
}

/* A round's arrays stay local, since threads share it; the limit on its words keeps them small. */
void code_start_array(Code *code, uint32_t size)
{
    code_print(code, "    %suint32_t ",
               !code_is_round(code) && size > LOCAL_VALUES ? "static " : "");
}

#include "gen/code.h"

#include <inttypes.h>
#include <string.h>

const char *const helper_names[HELPER_COUNT] = {
    [HELPER_TYPES] = "uint32_t",
    [HELPER_SHL] = "st2c_shl",
    [HELPER_SHR] = "st2c_shr",
    [HELPER_MOD] = "st2c_mod",
    [HELPER_CALL_MOD] = "st2c_call_mod",
    [HELPER_ROL] = "st2c_rol",
    [HELPER_XOR_ALL] = "st2c_xor_all",
    [HELPER_AT] = "st2c_at",
    [HELPER_RING_ROL] = "st2c_ring_rol",
    [HELPER_INTERFERE] = "st2c_interfere",
    [HELPER_NOINLINE] = "ST2C_NOINLINE",
    [HELPER_PICK] = "ST2C_PICK",
    [HELPER_LARGE_MOD] = "st2c_large_mod",
    [HELPER_VECTOR_MOD] = "st2c_vector_mod",
};

void code_print(Code *code, const char *pattern, ...)
{
    if (!code->out)
        return;
    va_list arguments;
    va_start(arguments, pattern);
    const int size = vfprintf(code->out, pattern, arguments);
    va_end(arguments);
    code->column = strchr(pattern, '\n') || size < 0 ? 0 : code->column + (uint32_t)size;
}

void code_number(Code *code, uint32_t value, bool is_hex)
{
    code_print(code, is_hex ? "0x%" PRIx32 "u" : "%" PRIu32 "u", value);
}

const char *code_use(Code *code, Helper helper)
{
    code->used[helper] = true;
    code->used[HELPER_MOD] |= helper == HELPER_CALL_MOD;
    code->used[HELPER_NOINLINE] |= helper == HELPER_AT;
    return helper_names[helper];
}

Helper code_helper_for(const Code *code, OpKind kind)
{
    switch (kind) {
    case OP_SHL: return HELPER_SHL;
    case OP_SHR: return HELPER_SHR;
    case OP_MOD: return code->in_part ? HELPER_CALL_MOD : HELPER_MOD;
    default: return HELPER_COUNT;
    }
}

void code_end_call(Code *code, const Op *op)
{
    if (op->kind == OP_MOD && code->can_fault)
        code_print(code, ", fault, %" PRIu32 ", %" PRIu32, op->at.line, op->at.column);
    code_print(code, ")");
}

void code_end_line(Code *code, uint32_t column, const Op *origin, const char *word)
{
    if (origin)
        code_print(code, "%*s/* %" PRIu32 ":%" PRIu32 "%s%s */",
                   code->column < column ? (int)(column - code->column) : 1, "", origin->at.line,
                   origin->at.column, word ? "  " : "", word ? word : "");
    code_print(code, "\n");
}

void code_open_function(Code *code, const char *suffix)
{
    code->in_part = false;
    if (code->is_round)
        code_print(code, "static %s uint32_t %s_%s(uint32_t hash, uint32_t byte%s)\n{\n",
                   code->is_hot ? "ST2C_INLINE" : "inline", code->prefix, suffix,
                   code->can_fault ? ", st2c_fault *fault" : "");
    else
        code_print(code, "static uint32_t %s_%s(void)\n{\n", code->prefix, suffix);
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
    code_print(code, "static %s void ", code_use(code, HELPER_NOINLINE));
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
    code_print(code, "    %suint32_t ", !code->is_round && size > LOCAL_VALUES ? "static " : "");
}

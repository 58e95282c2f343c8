/* Where a C operator will not do, and which of the runtime's functions stands in for it. */
#include "gen/emit/code.h"

const char *helper_for(OpKind kind, bool can_fault, const Node *b)
{
    const OpInfo *info = &op_table[kind];
    const bool is_defined =
        info->b == B_COUNT ? b && b->kind == NODE_CONSTANT && b->value < 32 : !can_fault;
    return info->symbol && is_defined ? NULL : info->helper;
}

/* Compilers vectorise a division only by a constant, and gcc is slow at one above 2^31. */
const char *helper_for_vector_division(OpKind kind, const Node *b)
{
    if (b->kind != NODE_CONSTANT || b->value == 0)
        return op_table[kind].vector_helper;
    return b->value > INT32_MAX ? op_table[kind].large_helper : NULL;
}

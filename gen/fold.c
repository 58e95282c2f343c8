#include "gen/fold.h"

#include <stdlib.h>

uint32_t fold_op(OpKind kind, uint32_t a, uint32_t b)
{
    switch (kind) {
    case OP_INC: return a + 1;
    case OP_DEC: return a - 1;
    case OP_NOT: return ~a;
    case OP_ADD: return a + b;
    case OP_SUB: return a - b;
    case OP_MUL: return a * b;
    case OP_MOD: return st2c_mod(a, b, &(st2c_fault){0}, 1, 1);
    case OP_AND: return a & b;
    case OP_OR: return a | b;
    case OP_XOR: return a ^ b;
    case OP_SHL: return st2c_shl(a, b);
    case OP_SHR: return st2c_shr(a, b);
    default: abort();
    }
}

static void make_room(Fold *fold, uint32_t size)
{
    if (size <= fold->stack.size)
        return;
    st2c_ring larger = {.size = size + size / 4, .swap_due = fold->stack.swap_due};
    larger.values = allocate(larger.size, sizeof(uint32_t));
    for (uint32_t position = 0; position < fold->depth; position++)
        larger.values[position] = *st2c_at(&fold->stack, position);
    free(fold->stack.values);
    fold->stack = larger;
}

/* The operation's values start at `first`. This is run_interfering on a plain array, where no
 * position has to be found and a roll is one block move. */
static void run_plain(uint32_t *first, const Op *op)
{
    const uint32_t count = op_needs(op);
    switch (op_table[op->kind].shape) {
    case SHAPE_PUSH: first[0] = op->value; break;
    case SHAPE_COPY:
        for (uint32_t i = 0; i < count; i++)
            first[count + i] = first[i];
        break;
    case SHAPE_ROLL:
        if (count > 1)
            st2c_rol(first, count);
        break;
    case SHAPE_UNARY:
    case SHAPE_BINARY: first[0] = fold_op(op->kind, first[0], first[count - 1]); break;
    case SHAPE_DROP:
    case SHAPE_MOVE: break;
    }
}

static void run_interfering(st2c_ring *ring, uint32_t first, const Op *op)
{
    const uint32_t count = op_needs(op);
    switch (op_table[op->kind].shape) {
    case SHAPE_PUSH: *st2c_at(ring, first) = op->value; break;
    case SHAPE_COPY:
        for (uint32_t i = 0; i < count; i++)
            *st2c_at(ring, first + count + i) = *st2c_at(ring, first + i);
        break;
    case SHAPE_ROLL:
        if (count > 1)
            st2c_ring_rol(ring, first, count);
        break;
    case SHAPE_UNARY: *st2c_at(ring, first) = fold_op(op->kind, *st2c_at(ring, first), 0); break;
    case SHAPE_BINARY:
        st2c_order(ring, first);
        *st2c_at(ring, first) = fold_op(op->kind, *st2c_at(ring, first), *st2c_at(ring, first + 1));
        st2c_interfere(ring, first);
        break;
    case SHAPE_DROP:
    case SHAPE_MOVE: break;
    }
}

void fold_run(Fold *fold, const Program *log)
{
    make_room(fold, log->lanes[0].size + 1);
    uint32_t depth = fold->depth;
    for (const Op *op = log->ops; op < log->ops + log->count; op++) {
        if (fold->interference)
            run_interfering(&fold->stack, depth - op_needs(op), op);
        else
            run_plain(fold->stack.values + (depth - op_needs(op)), op);
        depth = op_depth_after(op, depth);
    }
    fold->depth = depth;
}

uint32_t fold_answer(const Fold *fold)
{
    return st2c_ring_xor_all(&fold->stack, fold->depth);
}

void fold_free(Fold *fold)
{
    free(fold->stack.values);
}

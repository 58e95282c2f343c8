/* Constant folding: what each operation computes, and so a log's answer, since it has no input.
 * Both use the runtime's own functions, so st2c and the code that it writes cannot disagree. */
#include <stdlib.h>

#include "gen/analysis/passes.h"

#define ST2C_NOINLINE inline /* here each helper is called in few places */
#include "runtime/st2c_runtime.h"

uint32_t evaluate_op(OpKind kind, uint32_t a, uint32_t b)
{
    switch (kind) { /* with no default, so that the compiler asks for a new word's case */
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
    case OP_ROTL: return st2c_rotl(a, b);
    case OP_ROTR: return st2c_rotr(a, b);
    case OP_NONE:
    case OP_PUSH:
    case OP_POP:
    case OP_DUP:
    case OP_DUP2:
    case OP_DUP3:
    case OP_ROL:
    case OP_SWAP:
    case OP_DOWN:
    case OP_UP:
    case OP_COUNT: break;
    }
    abort();
}

/* The operation's values start at position `first`. Without interference the ring never turns. */
static inline void execute(st2c_ring *ring, uint32_t first, const Op *op, bool interference)
{
    const uint32_t count = op_needs(op);
    uint32_t *value = st2c_at(ring, first);
    switch (op_table[op->kind].shape) {
    case SHAPE_PUSH: *value = op->value; break;
    case SHAPE_COPY:
        for (uint32_t i = 0; i < count; i++)
            *st2c_at(ring, first + count + i) = *st2c_at(ring, first + i);
        break;
    case SHAPE_ROLL:
        if (count > 1)
            st2c_ring_rol(ring, first, count);
        break;
    case SHAPE_UNARY: *value = evaluate_op(op->kind, *value, 0); break;
    case SHAPE_BINARY:
        st2c_order(ring, first);
        *value = evaluate_op(op->kind, *value, *st2c_at(ring, first + 1));
        if (interference)
            st2c_interfere(ring, first);
        break;
    case SHAPE_DROP:
    case SHAPE_MOVE: break;
    }
}

uint32_t evaluate_log(const Program *log, bool interference)
{
    st2c_ring ring = {.size = log->lanes[0].size + 1};
    ring.values = allocate(ring.size, sizeof(uint32_t));
    uint32_t depth = 0;
    for (const Op *op = log->ops; op < log->ops + log->count; op++) {
        execute(&ring, depth - op_needs(op), op, interference);
        depth = op_depth_after(op, depth);
    }
    const uint32_t answer = st2c_ring_xor_all(&ring, depth);
    free(ring.values);
    return answer;
}

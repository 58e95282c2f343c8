/* The algebra of a round that is linear over xor. A is what it does to the hash: its first 32
 * columns. */
#include "gen/analysis/passes.h"

Matrix matrix_identity(void)
{
    Matrix identity = {{0}};
    for (uint32_t bit = 0; bit < 32; bit++)
        identity.columns[bit] = 1u << bit;
    return identity;
}

uint32_t matrix_pick(const uint32_t *columns, uint32_t bits)
{
    uint32_t sum = 0;
    for (; bits != 0; bits >>= 1, columns++)
        sum ^= bits & 1 ? *columns : 0;
    return sum;
}

/* `first`, and then `second` with the byte 0. */
static Matrix followed_by(Matrix first, const Matrix *second)
{
    for (uint32_t i = 0; i < COLUMN_COUNT; i++)
        first.columns[i] = matrix_pick(second->columns, first.columns[i]);
    first.columns[COLUMN_CONSTANT] ^= second->columns[COLUMN_CONSTANT];
    return first;
}

Matrix matrix_repeat(const Matrix *round, uint32_t count)
{
    Matrix all = matrix_identity();
    while (count-- > 0)
        all = followed_by(all, round);
    return all;
}

/* A sum of powers of A. */
typedef struct {
    Matrix sum;
    uint64_t terms;
} Combination;

static void add_combination(Combination *to, const Combination *other)
{
    for (uint32_t i = 0; i < COLUMN_BYTE; i++)
        to->sum.columns[i] ^= other->sum.columns[i];
    to->terms ^= other->terms;
}

/* The first of its 1,024 bits that is 1; or 1,024. */
static uint32_t pivot_of(const Combination *combination)
{
    uint32_t bit = 0;
    while (bit < 1024 && (combination->sum.columns[bit / 32] >> bit % 32 & 1) == 0)
        bit++;
    return bit;
}

/* Gaussian elimination finds the first power of A that is a sum of earlier ones. By the theorem of
 * Cayley and Hamilton, the 32nd is at the latest. */
uint64_t matrix_polynomial(const Matrix *round)
{
    Combination powers[33];
    uint32_t pivots[33];
    for (uint32_t degree = 0;; degree++) {
        Combination *next = &powers[degree];
        *next = (Combination){matrix_repeat(round, degree), UINT64_C(1) << degree};
        for (uint32_t i = 0; i < degree; i++)
            if (next->sum.columns[pivots[i] / 32] >> pivots[i] % 32 & 1)
                add_combination(next, &powers[i]);
        pivots[degree] = pivot_of(next);
        if (pivots[degree] == 1024)
            return next->terms;
    }
}

/* If the polynomial is 1 + x * q(x), then A * q(A) is the identity, so q(A) undoes A. It is applied
 * once the byte's part and the constant are xored away. */
bool matrix_invert(const Matrix *round, Matrix *inverse)
{
    const uint64_t polynomial = matrix_polynomial(round);
    Combination undoing = {{{0}}, 0};
    for (uint32_t degree = 1; degree <= 32; degree++)
        if (polynomial >> degree & 1)
            add_combination(&undoing, &(Combination){matrix_repeat(round, degree - 1), 0});
    Matrix bare = matrix_identity();
    for (uint32_t i = COLUMN_BYTE; i < COLUMN_COUNT; i++)
        bare.columns[i] = round->columns[i];
    *inverse = followed_by(bare, &undoing.sum);
    return polynomial & 1;
}

/* The runtime of the C that st2c generates, and the one place that defines what C leaves undefined.
 * st2c folds constants with these same functions. It must stay valid C99 and C++, freestanding, and
 * right where int has 16 bits.
 *
 * Unless --runtime=include is given, st2c pastes the sections that a file uses. A section is one
 * guard with what it holds, and the guard names it: ST2C_HAS_SHL is pasted for st2c_shl, and
 * ST2C_PICK for itself. Generated headers keep the guards, and so share sections, also with those
 * of the previous release. A new meaning therefore needs a new guard. */
#include <stddef.h>
#include <stdint.h>

#ifndef ST2C_NOINLINE
/* Keeps a function out of its callers. That keeps the compiler's time in proportion to a long
 * program, and the code for long inputs from slowing short ones. */
#ifdef __GNUC__
#define ST2C_NOINLINE __attribute__((noinline, unused))
#else
#define ST2C_NOINLINE inline
#endif
#endif

#ifndef ST2C_HAS_SHL
#define ST2C_HAS_SHL
/* The count is taken modulo 32. */
static inline uint32_t st2c_shl(uint32_t value, uint32_t count)
{
    return value << (count & 31u);
}
#endif

#ifndef ST2C_HAS_SHR
#define ST2C_HAS_SHR
/* The count is taken modulo 32. */
static inline uint32_t st2c_shr(uint32_t value, uint32_t count)
{
    return value >> (count & 31u);
}
#endif

#ifndef ST2C_HAS_ROTL
#define ST2C_HAS_ROTL
/* Rotates the bits left. The count is taken modulo 32. */
static inline uint32_t st2c_rotl(uint32_t value, uint32_t count)
{
    return value << (count & 31u) | value >> ((32u - count) & 31u);
}
#endif

#ifndef ST2C_HAS_ROTR
#define ST2C_HAS_ROTR
/* Rotates the bits right. The count is taken modulo 32. */
static inline uint32_t st2c_rotr(uint32_t value, uint32_t count)
{
    return value >> (count & 31u) | value << ((32u - count) & 31u);
}
#endif

#ifndef ST2C_HAS_MOD
#define ST2C_HAS_MOD
/* The place in the source of the first % by zero. The line is 0 until there is one. */
typedef struct {
    uint32_t line, column;
} st2c_fault;

/* a % b. If b is zero, notes the place and gives 0. */
static inline uint32_t st2c_mod(uint32_t a, uint32_t b, st2c_fault *fault, uint32_t line,
                                uint32_t column)
{
    if (b != 0)
        return a % b;
    if (fault->line == 0) {
        fault->line = line;
        fault->column = column;
    }
    return 0;
}
#endif

#ifndef ST2C_HAS_CALL_MOD
#define ST2C_HAS_CALL_MOD
static ST2C_NOINLINE uint32_t st2c_call_mod(uint32_t a, uint32_t b, st2c_fault *fault,
                                            uint32_t line, uint32_t column)
{
    return st2c_mod(a, b, fault, line, column);
}
#endif

#ifndef ST2C_HAS_ROL
#define ST2C_HAS_ROL
/* The last of these values, which are at least one, sinks to be the first. */
static inline void st2c_rol(uint32_t *values, uint32_t count)
{
    const uint32_t top = values[count - 1];
    for (uint32_t *slot = values + count - 1; slot > values; slot--)
        slot[0] = slot[-1];
    values[0] = top;
}
#endif

#ifndef ST2C_HAS_XOR_ALL
#define ST2C_HAS_XOR_ALL
static inline uint32_t st2c_xor_all(const uint32_t *values, uint32_t count)
{
    uint32_t all = 0;
    for (uint32_t i = 0; i < count; i++)
        all ^= values[i];
    return all;
}
#endif

#ifndef ST2C_HAS_RING
#define ST2C_HAS_RING
#include <stdbool.h>

/* A stack under interference. It lies in a ring, so reversing it moves no value. */
typedef struct {
    uint32_t *values;
    uint32_t size;
    uint32_t base; /* the index of the bottom value */
    bool backward; /* the stack grows toward lower indices */
    bool swap_due; /* the next binary instruction computes B op A */
} st2c_ring;

/* The value at a position on the stack; 0 is the bottom. */
static ST2C_NOINLINE uint32_t *st2c_at(const st2c_ring *ring, uint32_t position)
{
    const uint32_t index = ring->base + (ring->backward ? ring->size - position : position);
    return &ring->values[index < ring->size ? index : index - ring->size];
}

static inline uint32_t st2c_ring_xor_all(const st2c_ring *ring, uint32_t depth)
{
    uint32_t all = 0;
    for (uint32_t position = 0; position < depth; position++)
        all ^= *st2c_at(ring, position);
    return all;
}
#endif

#ifndef ST2C_HAS_RING_ROL
#define ST2C_HAS_RING_ROL
/* The last of `count` values, which start at `position`, sinks to be the first, and the others move
 * up by one. Neighbours on the stack are neighbours in the array too, except where the ring wraps
 * round. So the inner loops move a run of neighbours, and st2c_at then finds the value after it. */
static ST2C_NOINLINE void st2c_ring_rol(const st2c_ring *ring, uint32_t position, uint32_t count)
{
    uint32_t *slot = st2c_at(ring, position + count - 1);
    const uint32_t top = *slot;
    while (--count > 0) {
        const uint32_t index = (uint32_t)(slot - ring->values);
        const uint32_t room = ring->backward ? ring->size - 1 - index : index;
        const uint32_t steps = room < count ? room : count - 1;
        if (ring->backward)
            for (const uint32_t *end = slot + steps; slot != end; slot++)
                slot[0] = slot[1];
        else
            for (const uint32_t *end = slot - steps; slot != end; slot--)
                slot[0] = slot[-1];
        count -= steps;
        uint32_t *const next = st2c_at(ring, position + count - 1);
        *slot = *next;
        slot = next;
    }
    *slot = top;
}
#endif

#ifndef ST2C_HAS_INTERFERE
#define ST2C_HAS_INTERFERE
/* Before a binary instruction, whose A is at `position`: swaps A and B if that is due. */
static ST2C_NOINLINE void st2c_order(st2c_ring *ring, uint32_t position)
{
    if (ring->swap_due) {
        const uint32_t a = *st2c_at(ring, position);
        *st2c_at(ring, position) = *st2c_at(ring, position + 1);
        *st2c_at(ring, position + 1) = a;
        ring->swap_due = false;
    }
}

/* After it: bit 31 of the result reverses the stack; failing that, bit 0 makes a swap due. */
static ST2C_NOINLINE void st2c_interfere(st2c_ring *ring, uint32_t position)
{
    const uint32_t *result = st2c_at(ring, position);
    if (*result >> 31) {
        ring->base = (uint32_t)(result - ring->values);
        ring->backward = !ring->backward;
    } else {
        ring->swap_due = (*result & 1u) != 0;
    }
}
#endif

#ifndef ST2C_PICK
/* A loop marked ST2C_INLINE is compiled into NAME_portable, NAME_avx2 and NAME_avx512, and
 * ST2C_PICK(NAME) is the widest of them that this processor runs and ST2C_VECTOR_BITS allows. */
#ifndef ST2C_VECTOR_BITS
#define ST2C_VECTOR_BITS 512
#endif
/* On Windows, Cygwin and MSYS2 too, gcc does not align the stack for these registers. */
#if defined(__GNUC__) && defined(__x86_64__) && defined(__SSE2__) && __STDC_HOSTED__ && \
    !defined(_WIN32) && !defined(__CYGWIN__)
#define ST2C_INLINE inline __attribute__((always_inline))
#define ST2C_TARGET(features) __attribute__((target(features)))
#define ST2C_RUNS(feature, bits) (ST2C_VECTOR_BITS >= (bits) && __builtin_cpu_supports(feature))
#else
#define ST2C_INLINE inline
#define ST2C_TARGET(features)
#define ST2C_RUNS(feature, bits) 0
#endif
/* What is ruled out is not compiled for its instructions either, since some compilers cannot. */
#if ST2C_VECTOR_BITS >= 256
#define ST2C_AVX2 ST2C_TARGET("avx2")
#else
#define ST2C_AVX2
#endif
#if ST2C_VECTOR_BITS >= 512
#define ST2C_AVX512 ST2C_TARGET("avx512f,avx512bw")
#else
#define ST2C_AVX512
#endif
#define ST2C_PICK(name)                         \
    (ST2C_RUNS("avx512bw", 512) ? name##_avx512 \
     : ST2C_RUNS("avx2", 256)   ? name##_avx2   \
                                : name##_portable)
#endif

#ifndef ST2C_VECTOR_LOOPS
/* At -O2 gcc unrolls a loop only if it is told to. Before version 12, it must also be told to use
 * vectors. */
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 12 && defined(__OPTIMIZE__)
#define ST2C_VECTOR_LOOPS __attribute__((optimize("O2", "tree-vectorize")))
#else
#define ST2C_VECTOR_LOOPS
#endif
/* gcc 16 counts the turns of a loop before it is vectorised, and earlier ones after. */
#if defined(__GNUC__) && __GNUC__ >= 16 && !defined(__clang__)
#define ST2C_UNROLLED _Pragma("GCC unroll 32")
#elif defined(__GNUC__) && __GNUC__ >= 8 && !defined(__clang__)
#define ST2C_UNROLLED _Pragma("GCC unroll 8")
#else
#define ST2C_UNROLLED
#endif
#endif

#ifndef ST2C_TABLE
/* The 256 entries of a table that is linear over xor, from those for the bits 0 to 7. */
#define ST2C_XORS4(x, a, b) (x), (x) ^ (a), (x) ^ (b), (x) ^ (a) ^ (b)
#define ST2C_XORS16(x, a, b, c, d)                                                 \
    ST2C_XORS4(x, a, b), ST2C_XORS4((x) ^ (c), a, b), ST2C_XORS4((x) ^ (d), a, b), \
        ST2C_XORS4((x) ^ (c) ^ (d), a, b)
#define ST2C_XORS64(x, a, b, c, d, e, f)                            \
    ST2C_XORS16(x, a, b, c, d), ST2C_XORS16((x) ^ (e), a, b, c, d), \
        ST2C_XORS16((x) ^ (f), a, b, c, d), ST2C_XORS16((x) ^ (e) ^ (f), a, b, c, d)
#define ST2C_TABLE(a, b, c, d, e, f, g, h)                               \
    ST2C_XORS64(0u, a, b, c, d, e, f), ST2C_XORS64(g, a, b, c, d, e, f), \
        ST2C_XORS64(h, a, b, c, d, e, f), ST2C_XORS64((g) ^ (h), a, b, c, d, e, f)
#endif

#ifndef ST2C_FLATTEN
/* ST2C_FLATTEN inlines all that a function calls. */
#ifdef __GNUC__
#define ST2C_FLATTEN __attribute__((flatten))
#define ST2C_RARELY(condition) __builtin_expect(condition, 0)
#else
#define ST2C_FLATTEN
#define ST2C_RARELY(condition) (condition)
#endif
#endif

#ifndef ST2C_HAS_LARGE_MOD
#define ST2C_HAS_LARGE_MOD
/* a % b where b is at least 2^31, as a subtraction and an unsigned minimum. */
static ST2C_INLINE uint32_t st2c_large_mod(uint32_t a, uint32_t b)
{
    return a - b < a ? a - b : a;
}
#endif

#ifndef ST2C_HAS_VECTOR_MOD
#define ST2C_HAS_VECTOR_MOD
/* By way of int32_t, which is all that most vector units convert. */
static ST2C_INLINE double st2c_as_double(uint32_t value)
{
    return (double)(int32_t)(value ^ 0x80000000u) + 2147483648.0;
}

/* a % b, or 0 if b is zero. Vector units divide only floating-point numbers; the added half keeps
 * the quotient so far from a whole number that no rounding can move it past one. */
static ST2C_INLINE uint32_t st2c_vector_mod(uint32_t a, uint32_t b)
{
    const uint32_t divisor = b < 2 ? 2 : b;
    const int32_t quotient = (int32_t)((st2c_as_double(a) + 0.5) / st2c_as_double(divisor));
    return (a - (uint32_t)quotient * divisor) & (b < 2 ? 0 : UINT32_MAX);
}
#endif

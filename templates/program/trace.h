/* The trace, which is defined further down. */
//@if round
static void trace_start(const uint32_t *inputs);
//@else
#include <stdbool.h>
static void trace_start(void);
//@end
//@if interference
static void trace_ring(const st2c_ring *ring, uint32_t depth);
//@else
static void trace_lane(uint32_t lane, const uint32_t *values, uint32_t depth);
//@end
//@if faults
static void trace_fault(const st2c_fault *fault);
//@end
static void trace(const char *place, const char *word);

//@ The part of every generated C file that is the user's program, and what it needs above it.
//@if embed
//@write runtime
//@else
#include "st2c_runtime.h"
//@end
//@if trace

//@include program/trace.h
//@end

//@write program

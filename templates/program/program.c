//@ --emit=program
//@write banner
//@if round
//@include program/round.c
//@else
//@include program/log.c
//@end
//@if trace

//@include program/trace.c
//@end

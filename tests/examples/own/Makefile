# A project that keeps its hashes as lanes programs, and builds a header from each.

greet: greet.c hashcode.h fnv1a.h
	$(CC) -O2 -o $@ greet.c

%.h: %.txt
	st2c --emit=header -Werror $(ST2CFLAGS) -o $@ $<

fnv1a.h: ST2CFLAGS = --initial=2166136261

# A project that keeps its hash as a lanes program, and builds a header from it.

greet: greet.c hashcode.h
	$(CC) -O2 -o $@ greet.c

%.h: %.txt
	st2c --emit=header -Werror -o $@ $<

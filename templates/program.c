//@ --emit=program
//@write head
//@include translated.c
//@if blocks
//@include blocks.c
//@end

//@if round
//@include round_driver.c
//@else
//@include log_driver.c
//@end
//@if trace

//@include trace.c
//@end

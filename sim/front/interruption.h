// Ctrl-C, or a polite kill, asks a run to end and write its files. A second one kills it, so that a
// stuck simulator can still be stopped.
#ifndef TESSERA_FRONT_INTERRUPTION_H
#define TESSERA_FRONT_INTERRUPTION_H

void interruption_catch(void);

// The number of the signal that has come, or 0.
int interruption_signal(void);

#endif
